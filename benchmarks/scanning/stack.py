"""Write an exam and stacks of its sheets at 200 dpi.

python -m benchmarks.scanning.stack FOLDER SMALL LARGE, where LARGE is a multiple of SMALL
"""

import sys
from io import BytesIO
from pathlib import Path

import cv2
import numpy as np
import pypdfium2

from benchmarks.scanning.accuracy import build, sheets

_FIRST_SEED = 900_000


def as_pdf(jpegs) -> bytes:
    """As a scanner writes one: a JPEG to a page."""
    document, file = pypdfium2.PdfDocument.new(), BytesIO()
    for jpeg in jpegs:
        image = pypdfium2.PdfImage.new(document)
        image.load_jpeg(BytesIO(jpeg), inline=True)
        width, height = (side * 72 / 200 for side in image.get_px_size())
        image.set_matrix(pypdfium2.PdfMatrix().scale(width, height))
        page = document.new_page(width, height)
        page.insert_obj(image)
        page.gen_content()
    document.save(file)
    document.close()
    return file.getvalue()


def main() -> None:
    folder, small, large = Path(sys.argv[1]), int(sys.argv[2]), int(sys.argv[3])
    build(folder / "exam")
    seeds = range(_FIRST_SEED, _FIRST_SEED + small)
    jpegs = [jpeg for jpeg, _ in sheets(folder / "exam", seeds, dpi=200, phone=False)]
    # Filling sheets is slow, so the large stack has copies of each, a pixel further along.
    for jpeg in jpegs[:]:
        image = cv2.imdecode(np.frombuffer(jpeg, np.uint8), cv2.IMREAD_GRAYSCALE)
        for shift in range(1, large // small):
            moved = cv2.imencode(".jpg", np.roll(image, shift, 1), [cv2.IMWRITE_JPEG_QUALITY, 75])
            jpegs.append(moved[1].tobytes())
    for size in (small, large):
        (folder / f"{size}.pdf").write_bytes(as_pdf(jpegs[:size]))
    (folder / "jpegs").mkdir()
    for n, jpeg in enumerate(jpegs[:small]):
        (folder / "jpegs" / f"{n}.jpg").write_bytes(jpeg)


if __name__ == "__main__":
    main()
