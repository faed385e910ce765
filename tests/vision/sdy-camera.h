/* What happens to a picture on its way to the reader. */
#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>

/* A JPEG of `quality`, or a PNG if that is 0. */
GBytes *sdy_encode_picture(GdkPixbuf *picture, int quality);
/* Made smaller by 5% to 30% and saved as a JPEG of quality 50 to 85, as a chat program does. */
GBytes *sdy_resend_picture(GdkPixbuf *picture, GRand *random);
/* A JPEG, `side` pixels along its longer side, of the picture lying on a table: turned by up to
 * 12°, tilted so that one edge is up to a fifth shorter than its opposite, curled, unevenly lit,
 * crossed by the soft edge of a shadow, tinted, blurred and noisy. `picture` has no alpha. */
GBytes *sdy_photograph_picture(GdkPixbuf *picture, int side, GRand *random);
