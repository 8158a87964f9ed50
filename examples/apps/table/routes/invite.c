/* The routes that bring other devices to a table. */
#include "routes.h"

#include "table/common/addresses.h"

#include <qrencode.h>

response get_addresses(const visit *call)
{
    const endpoint *bound = &call->hall->limits.bound;
    phrase found[MAX_ADDRESSES];
    size_t count = outside_addresses(bound, found);
    json_t *all = json_array();
    for (size_t i = 0; i < count; i++)
        all = with_item(all, json_string(found[i].text));
    const char *why = count > 0 ? NULL : is_loopback(bound->host) ? "loopback" : "no_network";
    return respond_json(200, json_pack("{soss?}", "addresses", all, "why_none", why));
}

response post_qr(const visit *call)
{
    const json_t *text = json_object_get(call->body, "text");
    if (json_string_length(text) == 0 || json_string_length(text) > MAX_QR_TEXT)
        return refuse(call->asked, BAD_QR);
    QRcode *code = QRcode_encodeString8bit(json_string_value(text), 0, QR_ECLEVEL_M);
    if (code == NULL)
        return refuse(call->asked, NO_MEMORY);
    size_t width = (size_t)code->width;
    for (size_t i = 0; i < width * width; i++)
        code->data[i] = code->data[i] & 1 ? '1' : '0';
    json_t *rows = json_array();
    for (size_t y = 0; y < width; y++)
        rows = with_item(rows, json_stringn((const char *)code->data + y * width, width));
    QRcode_free(code);
    return respond_json(200, json_pack("{so}", "rows", rows));
}
