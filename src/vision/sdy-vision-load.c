#include "sdy-vision-load.h"

#include "sdy-picture-header.h"

#include <glib/gi18n.h>

enum {
  CHUNK_BYTES = 16 * 1024,
};

G_DEFINE_QUARK(sdy_vision_error, sdy_vision_error)

static gboolean
is_too_big(const SdyPictureSize *header)
{
  return (double) header->width * (double) header->height > SDY_MAX_MEGAPIXELS * 1e6;
}

static void
on_size_prepared(GdkPixbufLoader *loader, int width, int height, gpointer data)
{
  SdyPictureSize *header = data;
  const gint64 longer = MAX(width, height);

  *header = (SdyPictureSize){ width, height };
  if (is_too_big(header))
    gdk_pixbuf_loader_set_size(loader, 0, 0); /* which stops all loaders but glycin */
  else if (longer > SDY_PICTURE_SIDE)
    gdk_pixbuf_loader_set_size(loader, MAX((gint64) width * SDY_PICTURE_SIDE / longer, 1),
                               MAX((gint64) height * SDY_PICTURE_SIDE / longer, 1));
}

static gboolean
holds(GBytes *bytes, const char *mark)
{
  gsize length = 0;
  const char *data = g_bytes_get_data(bytes, &length);

  for (gsize end = length; end >= strlen(mark); end--) {
    if (memcmp(data + end - strlen(mark), mark, strlen(mark)) == 0)
      return TRUE;
  }
  return FALSE;
}

/* These two loaders give the top of a file that was cut short with no error, and a pond that has
 * lost its last rows could pass for a smaller one. */
static gboolean
lacks_end(GdkPixbufLoader *loader, GBytes *bytes)
{
  g_autofree char *format = gdk_pixbuf_format_get_name(gdk_pixbuf_loader_get_format(loader));

  return (g_str_equal(format, "png") && !holds(bytes, "IEND")) ||
         (g_str_equal(format, "jpeg") && !holds(bytes, "\xff\xd9"));
}

static GdkPixbuf *
decode(GBytes *bytes, SdyPictureSize *header, GCancellable *cancellable, GError **error)
{
  g_autoptr(GdkPixbufLoader) loader = gdk_pixbuf_loader_new();
  gsize length = 0;
  const guint8 *data = g_bytes_get_data(bytes, &length);
  gboolean going = TRUE;

  g_signal_connect(loader, "size-prepared", G_CALLBACK(on_size_prepared), header);
  for (gsize done = 0; going && done < length; done += CHUNK_BYTES)
    going = !is_too_big(header) && !g_cancellable_is_cancelled(cancellable) &&
            gdk_pixbuf_loader_write(loader, data + done, MIN(CHUNK_BYTES, length - done), error);
  if (!gdk_pixbuf_loader_close(loader, going ? error : NULL) || !going)
    return NULL;

  GdkPixbuf *picture = gdk_pixbuf_loader_get_pixbuf(loader);
  return picture != NULL && !lacks_end(loader, bytes)
             ? gdk_pixbuf_apply_embedded_orientation(picture)
             : NULL;
}

/* White, unless the picture is light lines on nothing, which were drawn for a dark page. */
static guint32
choose_backdrop(const GdkPixbuf *picture)
{
  const int width = gdk_pixbuf_get_width(picture);
  const int height = gdk_pixbuf_get_height(picture);
  const int stride = gdk_pixbuf_get_rowstride(picture);
  const guint8 *pixels = gdk_pixbuf_read_pixels(picture);
  gint64 cover = 0;
  gint64 light = 0;

  for (int y = 0; y < height; y++) {
    for (int x = 0; x < width; x++) {
      const guint8 *pixel = pixels + y * stride + 4 * x;

      cover += pixel[3];
      light += pixel[3] * MIN(pixel[0], MIN(pixel[1], pixel[2]));
    }
  }
  return cover < (gint64) 128 * width * height && light > 150 * cover ? 0x202020ff : 0xffffffff;
}

static GdkPixbuf *
make_opaque(GdkPixbuf *picture)
{
  if (!gdk_pixbuf_get_has_alpha(picture))
    return g_object_ref(picture);

  const int width = gdk_pixbuf_get_width(picture);
  const int height = gdk_pixbuf_get_height(picture);
  GdkPixbuf *opaque = gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, width, height);

  gdk_pixbuf_fill(opaque, choose_backdrop(picture));
  gdk_pixbuf_composite(picture, opaque, 0, 0, width, height, 0, 0, 1, 1, GDK_INTERP_NEAREST, 255);
  return opaque;
}

GdkPixbuf *
sdy_vision_load(GBytes *bytes, GCancellable *cancellable, GError **error)
{
  SdyPictureSize header = sdy_read_picture_size(bytes);
  g_autoptr(GError) cause = NULL;
  g_autoptr(GdkPixbuf) picture =
      is_too_big(&header) ? NULL : decode(bytes, &header, cancellable, &cause);

  if (g_cancellable_set_error_if_cancelled(cancellable, error))
    return NULL;
  if (is_too_big(&header))
    g_set_error(error, SDY_VISION_ERROR, SDY_VISION_ERROR_TOO_BIG,
                /* Translators: the picture's width and height, and then the limit. */
                _("The picture is too big: it is %d × %d, and the limit is %d megapixels."),
                (int) MIN(header.width, G_MAXINT), (int) MIN(header.height, G_MAXINT),
                SDY_MAX_MEGAPIXELS);
  else if (picture != NULL)
    return make_opaque(picture);
  else if (g_error_matches(cause, GDK_PIXBUF_ERROR, GDK_PIXBUF_ERROR_UNKNOWN_TYPE))
    g_set_error_literal(error, SDY_VISION_ERROR, SDY_VISION_ERROR_UNREADABLE,
                        _("This kind of picture cannot be opened here. Save it as PNG or JPEG."));
  else
    g_set_error_literal(error, SDY_VISION_ERROR, SDY_VISION_ERROR_UNREADABLE,
                        _("The picture is damaged or cut short."));
  return NULL;
}
