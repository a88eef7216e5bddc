"""What a scanner or a phone makes of a page."""

import cv2
import numpy as np

from benchmarks.scanning.pens import SCALE

MODES = ("grey", "torn", "threshold", "app")


def capture(page: np.ndarray, random, dpi=None, phone=None, mode="grey") -> bytes:
    """A JPEG. The resolution is that of the page's centre.

    "threshold" is a scanner's black and white. "app" is a scanner app's.
    """
    if mode == "torn":
        page = torn(page, random.integers(4), random.uniform(36, 44), random.integers(40, 256))
    elif mode == "threshold":
        phone, dpi = False, random.choice([200, 300])
    dpi = dpi or random.uniform(120, 300)
    phone = random.random() < 0.5 if phone is None else phone
    if random.random() < 0.2:
        page = _on_letter(page, shrunk=random.random() < 0.5)
    scale = dpi / 25.4 / SCALE
    page = cv2.resize(page, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    image = _photo(page, random, dpi) if phone else _scan(page, random)
    image = cv2.GaussianBlur(image, (0, 0), random.uniform(0.3, 1.0) * max(1, dpi / 150))
    noise = random.standard_normal(image.shape, np.float32) * random.uniform(1, 5)
    image = np.rot90(np.clip(image + noise, 0, 255).astype(np.uint8), random.integers(4))
    if mode == "threshold":
        image = cv2.threshold(image, random.uniform(128, 175), 255, cv2.THRESH_BINARY)[1]
    elif mode == "app":
        image = app_black_and_white(image, random.uniform(2, 5) * dpi / 25.4)
    quality = [cv2.IMWRITE_JPEG_QUALITY, int(random.integers(40, 91))]
    return cv2.imencode(".jpg", image, quality)[1].tobytes()


def torn(page, corner, length, behind=255):
    """Without a corner, counted clockwise from the top left, and its mark."""
    height, width = page.shape
    x, y = np.array([(0, 0), (width, 0), (width, height), (0, height)][corner])
    across, down = length * SCALE * (-1 if x else 1), length * SCALE * (-1.6 if y else 1)
    if corner == 1:  # The QR code is left whole.
        across, down = -24 * SCALE, 70 * SCALE
    tear = np.array([(x, y), (x + across, y), (x, y + down)], np.int32)
    return cv2.fillPoly(page.copy(), [tear], int(behind))


def laser_printed(page):
    """Greys become black dots, about 90 to the inch."""
    order = np.array([[12, 5, 6, 13], [4, 0, 1, 7], [11, 3, 2, 8], [15, 10, 9, 14]])
    fine = cv2.resize(page, None, fx=1.5, fy=1.5, interpolation=cv2.INTER_LINEAR)
    screen = np.tile((247 - 16 * order).astype(np.uint8), np.array(fine.shape) // 4 + 1)
    dots = (fine > screen[: fine.shape[0], : fine.shape[1]]).astype(np.uint8) * 255
    return cv2.resize(dots, page.shape[::-1], interpolation=cv2.INTER_AREA)


def app_black_and_white(image, window):
    """Each pixel is compared with the `window` around it, so a solid mark comes out hollow."""
    method = cv2.ADAPTIVE_THRESH_MEAN_C
    return cv2.adaptiveThreshold(image, 255, method, cv2.THRESH_BINARY, int(window) | 1, 15)


def _on_letter(page, shrunk):
    """A4 printed on Letter: shrunk to fit, or at full size and cut off."""
    if shrunk:
        page = cv2.resize(page, None, fx=0.93, fy=0.93, interpolation=cv2.INTER_AREA)
    letter = np.full((round(279.4 * SCALE), round(215.9 * SCALE)), 255, np.uint8)
    page, left = page[: len(letter)], (letter.shape[1] - page.shape[1]) // 2
    letter[: len(page), left : left + page.shape[1]] = page
    return letter


def _scan(page, random):
    height, width = page.shape
    turn = cv2.getRotationMatrix2D((width / 2, height / 2), random.uniform(-2, 2), 1)
    skewed = cv2.warpAffine(page, turn, (width, height), borderValue=235)
    return skewed * np.float32(random.uniform(0.88, 1.02))


def _photo(page, random, dpi):
    """On a desk: curled, turned any way, tilted up to 20°, unevenly lit, and often in a shadow."""
    height, width = page.shape
    corners = np.array([(0, 0), (width, 0), (width, height), (0, height)], np.float32)
    axis, turn = random.uniform(0, 2 * np.pi, 2)
    tilt = np.radians(random.uniform(0, 20)) * np.array([np.cos(axis), np.sin(axis), 0])
    pose = cv2.Rodrigues(np.array([0, 0, turn]))[0] @ cv2.Rodrigues(tilt)[0]
    points = np.column_stack([corners - corners.mean(axis=0), np.zeros(4)]) @ pose.T
    distance = height * random.uniform(1.1, 1.6)
    seen = points[:, :2] * distance / (distance + points[:, 2:])
    seen += 0.04 * width - seen.min(axis=0)
    size = tuple(int(side + 0.04 * width) for side in seen.max(axis=0))
    transform = cv2.getPerspectiveTransform(corners, seen.astype(np.float32))
    desk = int(random.integers(40, 220))
    image = cv2.warpPerspective(_curled(page, random, dpi), transform, size, borderValue=desk)
    return image * cv2.resize(_light(random), size)


def _curled(page, random, dpi):
    """The middle of the page is up to a millimetre out of place."""
    height, width = page.shape
    x, y = np.arange(width, dtype=np.float32), np.arange(height, dtype=np.float32)[:, None]
    across, down = (random.uniform(-1, 1, 2) * dpi / 25.4).astype(np.float32)
    bent = x + across * np.sin(np.pi * y / height), y + down * np.sin(np.pi * x / width)
    return cv2.remap(page, *bent, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)


def _light(random):
    light = cv2.resize(random.uniform(0.6, 1, (3, 3)), (300, 300), interpolation=cv2.INTER_CUBIC)
    if random.random() < 0.6:
        shadow = np.zeros((300, 300), np.uint8)
        centre, axes = random.integers(0, 300, 2).tolist(), random.integers(25, 130, 2).tolist()
        cv2.ellipse(shadow, centre, axes, random.uniform(0, 180), 0, 360, 1, -1)
        soft = cv2.GaussianBlur(shadow.astype(float), (0, 0), random.uniform(1, 8))
        light *= 1 - random.uniform(0.2, 0.5) * soft
    return light.astype(np.float32)
