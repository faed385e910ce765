#include "sdy-picture-header.h"

#include <string.h>

typedef struct {
  const guint8 *data;
  gsize length;
  gboolean big_endian;
} File;

static gboolean
has_at(const File *file, gsize offset, const char *mark)
{
  return offset + strlen(mark) <= file->length &&
         memcmp(file->data + offset, mark, strlen(mark)) == 0;
}

/* The number in `count` bytes, or 0 past the end. */
static guint32
number_at(const File *file, guint64 offset, int count)
{
  guint32 number = 0;

  for (int i = 0; i < count && offset + count <= file->length; i++)
    number = number << 8 | file->data[offset + (file->big_endian ? i : count - 1 - i)];
  return number;
}

/* Each segment is 0xff, its kind and its length. The size is in the one that starts the frame. */
static SdyPictureSize
read_jpeg(const File *file)
{
  for (gsize at = 2; number_at(file, at, 1) == 0xff;) {
    const guint32 kind = number_at(file, at + 1, 1);

    if (kind >> 4 == 0xc && kind != 0xc4 && kind != 0xc8 && kind != 0xcc)
      return (SdyPictureSize){ number_at(file, at + 7, 2), number_at(file, at + 5, 2) };
    at += kind == 0xff ? 1 : 2 + number_at(file, at + 2, 2);
  }
  return (SdyPictureSize){ 0 };
}

static SdyPictureSize
read_webp(const File *file)
{
  const guint32 packed = number_at(file, 21, 4);

  if (has_at(file, 12, "VP8X"))
    return (SdyPictureSize){ number_at(file, 24, 3) + 1, number_at(file, 27, 3) + 1 };
  if (has_at(file, 12, "VP8L"))
    return (SdyPictureSize){ (packed & 0x3fff) + 1, (packed >> 14 & 0x3fff) + 1 };
  return (SdyPictureSize){ number_at(file, 26, 2) & 0x3fff, number_at(file, 28, 2) & 0x3fff };
}

/* The first directory has entries of twelve bytes: a tag, a type, a count and a value. */
static SdyPictureSize
read_tiff(const File *file)
{
  enum {
    TAG_WIDTH = 256,
    TAG_HEIGHT = 257,
    TYPE_SHORT = 3
  };
  const guint64 directory = number_at(file, 4, 4);
  SdyPictureSize size = { 0 };

  for (guint64 i = 0; i < number_at(file, directory, 2); i++) {
    const guint64 entry = directory + 2 + 12 * i;
    const guint32 tag = number_at(file, entry, 2);
    const guint32 value =
        number_at(file, entry + 8, number_at(file, entry + 2, 2) == TYPE_SHORT ? 2 : 4);

    size.width = tag == TAG_WIDTH ? value : size.width;
    size.height = tag == TAG_HEIGHT ? value : size.height;
  }
  return size;
}

SdyPictureSize
sdy_read_picture_size(GBytes *bytes)
{
  const File little = { g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), FALSE };
  const File big = { little.data, little.length, TRUE };

  if (has_at(&big, 0, "\x89PNG") && has_at(&big, 12, "IHDR"))
    return (SdyPictureSize){ number_at(&big, 16, 4), number_at(&big, 20, 4) };
  if (has_at(&big, 0, "\xff\xd8"))
    return read_jpeg(&big);
  if (has_at(&little, 0, "GIF8"))
    return (SdyPictureSize){ number_at(&little, 6, 2), number_at(&little, 8, 2) };
  /* A negative height says that the rows run from the top. The oldest header has shorter numbers.
   */
  if (has_at(&little, 0, "BM") && number_at(&little, 14, 4) >= 40)
    return (SdyPictureSize){ number_at(&little, 18, 4),
                             ABS((gint64) (gint32) number_at(&little, 22, 4)) };
  if (has_at(&little, 0, "RIFF") && has_at(&little, 8, "WEBPVP8"))
    return read_webp(&little);
  if (has_at(&little, 0, "II*"))
    return read_tiff(&little);
  if (has_at(&big, 0, "MM") && number_at(&big, 2, 2) == '*')
    return read_tiff(&big);
  return (SdyPictureSize){ 0 };
}
