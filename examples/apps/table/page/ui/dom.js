// Describes elements as data and patches the document to match. An element that stays is never
// rebuilt, so it keeps its focus and its animation. Strings only ever become text nodes.

/** @typedef {Record<string, any>} Props */
/** @typedef {{ selector: string, props: Props, children: (Shape | string)[] }} Shape */
/** @typedef {Shape | string | null | undefined | false | Children} Child */
/** @typedef {{ [index: number]: Child, length: number }} Children An array, which may nest. */

const SVG = 'http://www.w3.org/2000/svg';

/** @type {WeakMap<Node, { key: string, shape: Shape | string }>} */
const drawn = new WeakMap();

/**
 * @param {string} selector A tag and its fixed classes, as in `button.primary`.
 * @param {Props} [props] Attributes and `on...` handlers; also `key`, which identifies an element
 *   among its siblings, `is`, classes to switch on or off, and `vars`, custom properties.
 * @param {Child[]} children
 * @returns {Shape}
 */
export function h(selector, props = {}, ...children) {
  return { selector, props, children: flatten(children) };
}

/** @param {unknown[]} children */
function flatten(children) {
  return /** @type {(Shape | string)[]} */ (children.flat(Infinity).filter(Boolean));
}

/**
 * @param {Element} element
 * @param {string} name
 * @param {any} value
 */
function setProp(element, name, value) {
  if (name === 'key' || name === 'is') return;
  if (name === 'vars') {
    const { style } = /** @type {HTMLElement} */ (element);
    for (const variable in value) style.setProperty(`--${variable}`, value[variable]);
  } else if (name.startsWith('on')) {
    // A handler that happened to return false would cancel its event.
    Reflect.set(element, name, value && ((/** @type {Event} */ event) => void value(event)));
  } else if (name === 'value' || name === 'checked') {
    if (Reflect.get(element, name) !== value) Reflect.set(element, name, value ?? null);
  } else if (value === undefined || value === null || (value === false && !/^aria-/.test(name))) {
    element.removeAttribute(name);
  } else if (element.getAttribute(name) !== String(value)) {
    element.setAttribute(name, value);
  }
}

/**
 * @param {Element} element
 * @param {Shape} shape
 * @param {Props} before
 */
function patch(element, { selector, props, children }, before) {
  const switched = Object.keys(props.is ?? {}).filter((name) => props.is[name]);
  setProp(element, 'class', [...selector.split('.').slice(1), ...switched].join(' ') || null);
  // The children go first, since a select can only take the value of an option that it has.
  render(element, children);
  for (const name in { ...before, ...props }) setProp(element, name, props[name]);
}

/**
 * @param {Element} parent
 * @param {Shape | string} shape
 */
function create(parent, shape) {
  if (typeof shape === 'string') return document.createTextNode(shape);
  const tag = shape.selector.split('.')[0];
  const inSvg = tag === 'svg' || parent.namespaceURI === SVG;
  return inSvg ? document.createElementNS(SVG, tag) : document.createElement(tag);
}

/** @type {(text: string) => string} French sets a space before some signs, where no line may break. */
const unbreakable = (text) => text.replace(/ (?=[!?:;»])|(«) /g, '$1\u00a0');

/** @param {(Shape | string)[]} shapes */
function keysOf(shapes) {
  /** @type {Map<string, number>} */
  const seen = new Map();
  return shapes.map((shape) => {
    const kind = typeof shape === 'string' ? '' : `${shape.selector} ${shape.props.key ?? ''}`;
    seen.set(kind, (seen.get(kind) ?? 0) + 1);
    return `${kind} ${seen.get(kind)}`;
  });
}

/**
 * @param {Element} parent
 * @param {Child} content
 */
export function render(parent, content) {
  const shapes = flatten([content]);
  const keys = keysOf(shapes);
  const wanted = new Set(keys);
  const kept = new Map([...parent.childNodes].map((node) => [drawn.get(node)?.key, node]));
  for (const [key, node] of kept) if (!wanted.has(key ?? '')) node.remove();
  let next = parent.firstChild;
  shapes.forEach((shape, i) => {
    const node = kept.get(keys[i]) ?? create(parent, shape);
    const before = drawn.get(node)?.shape;
    // The very same shape as last time needs no work.
    if (typeof shape === 'string') {
      if (shape !== before) node.nodeValue = unbreakable(shape);
    } else if (shape !== before) {
      patch(/** @type {Element} */ (node), shape, typeof before === 'object' ? before.props : {});
    }
    drawn.set(node, { key: keys[i], shape });
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
  });
}

/** @param {string} selector */
export function find(selector) {
  return /** @type {HTMLElement | null} */ (document.querySelector(selector));
}

/**
 * @template T
 * @param {number} count
 * @param {(index: number) => T} make
 */
export function times(count, make) {
  return Array.from({ length: Math.max(count, 0) }, (_, index) => make(index));
}
