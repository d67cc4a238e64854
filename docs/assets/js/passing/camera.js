// Reads QR codes from the back camera.

// Enough for the fullest code that the site draws, and still quick to search.
const LONGEST_SIDE = 900;
const REST_MS = 40;
const OTHER_WAYS = "Or have it sent as a file, or paste a link.";
const REFUSED = `The camera is not allowed. On an iPhone, close and reopen the app and choose Allow, or see Settings › Safari › Camera. On Android, allow Camera in this site’s or app’s permissions. ${OTHER_WAYS}`;
const TROUBLES = {
  NotAllowedError: REFUSED,
  NotFoundError: "This device has no camera. Have it sent as a file, or paste a link.",
  NotReadableError: `The camera did not start. Close any other app that is using it, and try again. ${OTHER_WAYS}`,
};

async function openCamera() {
  try {
    return await navigator.mediaDevices.getUserMedia({ video: { facingMode: "environment", width: { ideal: 1280 }, height: { ideal: 1280 } } });
  } catch (error) {
    throw new Error(TROUBLES[error.name] ?? `This browser gives the page no camera; the address must start with https. ${OTHER_WAYS}`, { cause: error });
  }
}

/** The middle square of the picture, which is what the page shows. */
function middleOf(video, pen) {
  const { videoWidth, videoHeight } = video;
  const square = Math.min(videoWidth, videoHeight);
  const side = Math.min(square, LONGEST_SIDE);
  if (pen.canvas.height !== side) Object.assign(pen.canvas, { width: side, height: side });
  pen.drawImage(video, (videoWidth - square) / 2, (videoHeight - square) / 2, square, square, 0, 0, side, side);
  return pen.getImageData(0, 0, side, side);
}

/** Shows the camera in `video`, and calls `onText` with each code that it sees, until `signal` aborts. */
export async function scan(video, onText, signal) {
  const stream = await openCamera();
  try {
    video.srcObject = stream;
    const { default: readQr } = await import("../../vendor/jsqr.js");
    const pen = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
    while (!signal.aborted) {
      if (!stream.active) throw new Error("The camera stopped. Scan again: the codes read so far are kept.");
      if (video.videoWidth) {
        const { data, width, height } = middleOf(video, pen);
        const text = readQr(data, width, height, { inversionAttempts: "dontInvert" })?.data;
        if (text) onText(text);
      }
      await new Promise((resume) => setTimeout(resume, REST_MS));
    }
  } finally {
    for (const track of stream.getTracks()) track.stop();
  }
}
