"""Writes the files of this folder with Pillow, an encoder that shares no code with our readers.

To a person each shows 48x32 pixels in quarters: red and green, above blue and white.
The name of a file that needs no converting starts with "plain".
"""

from PIL import Image, ImageOps

QUARTERS = {(0, 0): "red", (24, 0): "lime", (0, 16): "blue", (24, 16): "white"}
picture = Image.new("RGB", (48, 32))
for (x, y), colour in QUARTERS.items():
    picture.paste(colour, (x, y, x + 24, y + 16))
clear = picture.convert("RGBA")
clear.paste((0, 0, 0, 0), (24, 16, 48, 32))
later = [Image.new("RGB", picture.size, "black")]


def tag(orientation):
    exif = Image.Exif()
    exif[0x010F] = "a maker"
    exif[0x0112] = orientation
    return exif


def save_turned(name, orientation, **options):
    stored = picture.copy()
    stored.info["exif"] = tag({6: 8, 8: 6}.get(orientation, orientation)).tobytes()
    ImageOps.exif_transpose(stored).save(name, exif=tag(orientation), **options)


picture.save("plain.png")
picture.convert("RGBA").save("plain-unused-alpha.png")
picture.quantize(4).save("plain-palette.png")
picture.save("plain.jpg", quality=95)
picture.save("plain-upright-tag.jpg", quality=95, exif=tag(1))
picture.save("plain-senseless-tag.jpg", quality=95, exif=tag(9))
picture.save("plain-lossless.webp", lossless=True)
picture.save("plain-lossy.webp", quality=100)

for orientation in range(2, 9):
    save_turned(f"turned-{orientation}.jpg", orientation, quality=95)
save_turned("turned.png", 6)
save_turned("turned.webp", 8, lossless=True)
save_turned("turned.tiff", 6, compression="tiff_lzw")

clear.save("clear.png")
clear.quantize(4).save("clear-palette.png")
keyed = picture.copy()
keyed.paste("black", (24, 16, 48, 32))
keyed.save("clear-key.png", transparency=(0, 0, 0))
clear.save("clear.gif")
clear.save("clear-lossless.webp", lossless=True)
clear.save("clear-lossy.webp", quality=100)

picture.save("animated.png", save_all=True, append_images=later)
picture.save("animated.gif", save_all=True, append_images=later)
picture.save("animated.webp", save_all=True, append_images=later, lossless=True)
clear.save("animated-clear.webp", save_all=True, append_images=later, quality=100)
picture.save("pages.tiff", save_all=True, append_images=later, compression="tiff_lzw")

picture.convert("CMYK").save("cmyk.jpg", quality=95)
picture.quantize(4).save("bitmap.bmp")
