// A games-table of the tests' own, on loopback, with its data in a temporary folder.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

export const PROGRAMS = fileURLToPath(new URL('../../../../../build/examples', import.meta.url));

const ROLES = ['sheriff', 'outlaw', 'outlaw', 'renegade'];

export function programPath(name) {
  const path = process.env.PATH.split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);
  assert(path, `${name} is not on the PATH`);
  return path;
}

/** The flags that load these games: the examples, or the tests' own. */
export function gameFlags(...names) {
  const folders = [PROGRAMS, join(PROGRAMS, '../tests/apps/table')];
  const fileOf = (name) => folders.map((folder) => join(folder, `${name}.so`)).find(existsSync);
  return names.flatMap((name) => ['--game', fileOf(name)]);
}

export class Server {
  data = mkdtempSync(join(tmpdir(), 'games-table-'));

  /** A second start takes the same port again. */
  async start(...flags) {
    const port = this.url ? new URL(this.url).port : '0';
    this.process = spawn(
      join(PROGRAMS, 'games-table'),
      ['--port', port, '--data', this.data, ...flags],
      {
        stdio: ['ignore', 'pipe', 'inherit'],
      },
    );
    for await (const line of createInterface(this.process.stdout)) {
      this.url = /http:\S+\//.exec(line)?.[0];
      if (this.url) return;
    }
    throw new Error('games-table printed no address');
  }

  async kill() {
    if (this.process.kill('SIGKILL')) await once(this.process, 'exit');
  }

  async close() {
    await this.kill();
    rmSync(this.data, { recursive: true });
  }

  /**
   * Each seat is a person's name, or `{ name, bot }`. Returns the table's links. Unless `fields`
   * say otherwise, several people share the host's device.
   */
  async table(spec, seats, fields) {
    const shared = !fields?.invite && seats.filter((seat) => !seat.bot).length > 1;
    const response = await fetch(`${this.url}api/tables`, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify({
        spec,
        pace: 0,
        company: shared ? 'shared' : null,
        ...fields,
        seats: seats.map((seat) => (seat.bot ? seat : { name: seat })),
      }),
    });
    const answer = await response.json();
    if (!response.ok) throw new Error(answer.error.message);
    return this.links(answer.id, answer.tokens);
  }

  /** A table that resumes from the given record, since no request can choose a deal. */
  async tableFrom(spec, seats, lines, fields) {
    const table = await this.table(spec, seats, fields);
    // The server reads it when it is first asked for.
    const record = ['libgames 2', `game ${spec}`, ...lines, ''].join('\n');
    writeFileSync(join(this.data, `${table.id}.record`), record);
    return table;
  }

  /** Bang! from a set position: a Sheriff, two Outlaws and a Renegade, each with what it `has`. */
  bang(
    seats,
    has,
    turn = 'turn 0 play',
    { open = false, dodgeCity = false, ...fields } = {},
    moves = [],
  ) {
    const lines = [
      ...ROLES.map((role, seat) => `seat ${seat} role=${role} ${has[seat] ?? ''}`),
      'draw beer:6H,duel:8C,saloon:5H,scope:AS,jail:4H,mustang:9H',
      'discard gatling:10H',
    ];
    const spec = `bang(open=${open},dodge_city=${dodgeCity})`;
    return this.tableFrom(spec, seats, [...lines, turn, 'moves', ...moves], fields);
  }

  /** A table whose invitation these people have used. */
  async seated(spec, names) {
    const { id, tokens } = await this.table(spec, names, { invite: true });
    for (const [seat, name] of names.entries())
      tokens.seats[seat] = (await this.post(id, tokens.invitation, 'claim', { name })).token;
    return this.links(id, tokens);
  }

  async post(id, token, route, body) {
    const response = await fetch(`${this.url}api/tables/${id}/${route}`, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json', Authorization: `Bearer ${token}` },
      body: JSON.stringify(body),
    });
    const answer = await response.json();
    assert(response.ok, JSON.stringify([body, answer]));
    return answer;
  }

  /** Plays a move from elsewhere, for whoever is to move. */
  play({ id, tokens }, position, move) {
    return this.post(id, tokens.host, 'moves', { position, move });
  }

  links(id, tokens) {
    const link = (token) => `${this.url}#${id}/${token}`;
    return {
      id,
      tokens,
      host: link(tokens.host),
      spectator: link(tokens.spectator),
      invitation: link(tokens.invitation),
      seats: tokens.seats.map(link),
    };
  }
}

/** The JSON view of a record, as games-replay gives it with these flags. */
export function replay(record, ...flags) {
  const program = join(PROGRAMS, 'games-replay');
  return JSON.parse(
    execFileSync(program, ['--json', ...flags.map(String), '-'], { input: record }),
  );
}
