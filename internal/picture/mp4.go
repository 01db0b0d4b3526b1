package picture

import (
	"context"
	"errors"
	"fmt"
	"image"
	"os"
	"os/exec"
	"strconv"
	"strings"

	"github.com/jostle/jostle/internal/display"
)

// writeMP4 pipes raw frames through ffmpeg, to H.264 in the form that browsers
// and phones play. That form has one colour sample to 2x2 pixels, so both
// sides must be even.
func writeMP4(ctx context.Context, out *os.File, t *take) error {
	t.size = t.size.Add(image.Pt(t.size.X%2, t.size.Y%2))
	ffmpeg := exec.CommandContext(ctx, "ffmpeg", "-loglevel", "error", "-y",
		"-f", "rawvideo", "-pixel_format", "rgba", "-video_size", fmt.Sprintf("%dx%d", t.size.X, t.size.Y),
		"-framerate", strconv.Itoa(display.Rate), "-i", "pipe:",
		"-vf", "scale=out_color_matrix=bt709,format=yuv420p",
		"-colorspace", "bt709", "-color_primaries", "bt709", "-color_trc", "iec61966-2-1",
		"-c:v", "libx264", "-preset", "veryfast", "-crf", "18", "-movflags", "+faststart",
		"-f", "mp4", "file:"+out.Name(), // "file:" keeps a name from reading as an option or a URL
	)
	var complaint strings.Builder
	ffmpeg.Stderr = &complaint
	frames, err := ffmpeg.StdinPipe()
	if err != nil {
		return err
	}
	if err := ffmpeg.Start(); errors.Is(err, exec.ErrNotFound) {
		return errors.New("an MP4 needs ffmpeg, which is not on PATH: install it, or write a GIF")
	} else if err != nil {
		return err
	}

	filmed := t.film(ctx, 1, func(frame *image.RGBA) error {
		_, err := frames.Write(frame.Pix)
		return err
	})
	closed := frames.Close()
	if err := ffmpeg.Wait(); err != nil { // its own words say more than our broken pipe
		return fmt.Errorf("ffmpeg failed (%w): %s", err, strings.TrimSpace(complaint.String()))
	}
	return errors.Join(filmed, closed)
}
