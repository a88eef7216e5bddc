"""results/review.html: each cell of scanned.csv that is still in doubt, beside its picture."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Iterator
from functools import lru_cache, partial

import cv2
import numpy as np

from quizgen.exams.folder import ExamFolder
from quizgen.items.paper import Exam
from quizgen.render.html import page
from quizgen.scanning.doubts import Doubt, Entry
from quizgen.scanning.geometry import Box
from quizgen.scanning.rows import Rows
from quizgen.scanning.scan_log import Scan, ScanLog
from quizgen.scanning.views import Array, cut_out


def page_image(folder: ExamFolder, digest: str) -> Array | None:
    path = folder.scanned_page(digest)
    if not path.is_file() or not path.stat().st_size:
        return None
    return cv2.imdecode(np.fromfile(path, np.uint8), cv2.IMREAD_GRAYSCALE)


def cropped(image: Array, box: Box) -> bytes:
    """As a JPEG."""
    return cv2.imencode(".jpg", cut_out(image, box), [cv2.IMWRITE_JPEG_QUALITY, 70])[1].tobytes()


def review_page(
    folder: ExamFolder, exam: Exam, found: list[Entry], log: ScanLog, rows: Rows
) -> Iterator[bytes]:
    """In pieces, so that only one picture is held at a time."""
    view = lru_cache(maxsize=2)(partial(page_image, folder))

    def crop(doubt: Doubt) -> str:
        if not (doubt.scan and doubt.box) or (whole := view(doubt.scan.digest)) is None:
            return ""
        return f"data:image/jpeg;base64,{b64encode(cropped(whole, doubt.box)).decode()}"

    def link(scan: Scan) -> str:
        return folder.scanned_page(scan.digest).relative_to(folder.review.parent).as_posix()

    pieces = page(
        "review.html",
        None,
        exam=exam,
        file=str(folder.scanned.resolve()).encode(errors="replace").decode(),
        entries=found,
        refused=log.refused,
        unscanned=rows.unscanned(),
        crop=crop,
        link=link,
    )
    return map(str.encode, pieces)
