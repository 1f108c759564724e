// Package floorplan takes in a picture file to lie under a diagram.
//
// Whatever comes in is drawn afresh as plain pixels. So nothing else in the file
// reaches a project or a report: no script or address in an SVG, and no camera's notes.
package floorplan

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/jpeg"
	"image/png"
	"io"
	"io/fs"
	"math"
	"os"

	"github.com/disintegration/imaging"
	"golang.org/x/image/draw"

	"sluice/internal/bitmap"
)

// Extensions lists those of the files that can be read. It is read-only.
var Extensions = []string{".png", ".jpg", ".jpeg", ".svg"}

// A picture is kept with at most so many pixels, and as JPEG if PNG would take more bytes.
const (
	keptPixels = 8_000_000
	keptSide   = 4096
	keptAsPNG  = 1 << 20
)

// Picture is a floor plan as a model holds it.
type Picture struct {
	Address string
	Size    image.Point
	Lacks   string // what of an SVG could not be drawn, such as "the pictures inside it"; may be empty
}

// Open reads a PNG, JPEG or SVG file. The error is a clause that begins with "it".
func Open(path string) (Picture, error) {
	file, err := os.Open(path)
	if err != nil {
		return Picture{}, unreadable(err)
	}
	defer func() { _ = file.Close() }()
	data, err := io.ReadAll(io.LimitReader(file, bitmap.MaxBytes+1))
	if err != nil {
		return Picture{}, unreadable(err)
	}
	return Read(data)
}

func unreadable(err error) error {
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		err = e.Err
	}
	return fmt.Errorf("it cannot be read: %w", err)
}

// Read is [Open] for a file's bytes.
func Read(data []byte) (p Picture, err error) {
	var drawn image.Image
	if len(data) > bitmap.MaxBytes {
		return p, bitmap.ErrTooLarge
	}
	if address := bitmap.Address(data); address != "" {
		drawn, err = upright(address, data)
	} else {
		drawn, p.Lacks, err = drawSVG(data)
	}
	if err != nil {
		return Picture{}, err
	}
	flat := onWhite(drawn)
	var file bytes.Buffer
	if err = png.Encode(&file, flat); err == nil && file.Len() > keptAsPNG {
		file.Reset()
		err = jpeg.Encode(&file, flat, &jpeg.Options{Quality: 80})
	}
	p.Address, p.Size = bitmap.Address(file.Bytes()), flat.Rect.Max
	return p, err
}

// upright turns a photograph as its camera was held.
func upright(address string, file []byte) (image.Image, error) {
	if _, err := bitmap.Size(address); err != nil {
		return nil, err
	}
	picture, err := imaging.Decode(bytes.NewReader(file), imaging.AutoOrientation(true))
	if err != nil {
		return nil, damaged(err)
	}
	return picture, nil
}

func damaged(cause error) error { return fmt.Errorf("it is damaged or cut short (%w)", cause) }

// scaleFor is the most by which a picture can be enlarged and still be kept.
func scaleFor(width, height float64) float64 {
	return min(keptSide/max(width, height), math.Sqrt(keptPixels/width/height))
}

func blankSheet(width, height float64) *image.RGBA {
	sheet := image.NewRGBA(image.Rect(0, 0, max(1, int(width)), max(1, int(height))))
	draw.Draw(sheet, sheet.Rect, image.White, image.Point{}, draw.Src)
	return sheet
}

func onWhite(picture image.Image) *image.RGBA {
	whole := picture.Bounds()
	width, height := float64(whole.Dx()), float64(whole.Dy())
	scale := min(1, scaleFor(width, height))
	sheet := blankSheet(width*scale, height*scale)
	if scale == 1 {
		draw.Draw(sheet, sheet.Rect, picture, whole.Min, draw.Over)
	} else {
		draw.ApproxBiLinear.Scale(sheet, sheet.Rect, picture, whole, draw.Over, nil)
	}
	return sheet
}
