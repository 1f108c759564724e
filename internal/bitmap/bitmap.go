// Package bitmap keeps a PNG or JPEG file as text, in a data: address, and
// reads it back within limits. Its errors are clauses that begin with "it".
package bitmap

import (
	"bytes"
	"encoding/base64"
	"errors"
	"fmt"
	"image"
	"image/jpeg"
	"image/png"
	"io"
	"strings"
)

// The limits of a picture.
const (
	MaxBytes  = 20 << 20
	MaxPixels = 40_000_000
	MaxSide   = 20_000
)

// Errors for a file that cannot be shown.
var (
	ErrUnknown  = errors.New("it is not a PNG or JPEG picture")
	ErrTooLarge = fmt.Errorf("it is larger than the limit of %d MB", MaxBytes>>20)
)

type format struct {
	mark, prefix string
	config       func(io.Reader) (image.Config, error)
	decode       func(io.Reader) (image.Image, error)
}

var formats = []format{
	{"\x89PNG", "data:image/png;base64,", png.DecodeConfig, png.Decode},
	{"\xff\xd8\xff", "data:image/jpeg;base64,", jpeg.DecodeConfig, jpeg.Decode},
}

// Address holds a file. It is empty if that is neither PNG nor JPEG.
func Address(file []byte) string {
	for _, f := range formats {
		if bytes.HasPrefix(file, []byte(f.mark)) {
			return f.prefix + base64.StdEncoding.EncodeToString(file)
		}
	}
	return ""
}

func open(address string) (format, io.Reader, error) {
	for _, f := range formats {
		text, found := strings.CutPrefix(address, f.prefix)
		switch {
		case found && len(text) > base64.StdEncoding.EncodedLen(MaxBytes):
			return f, nil, ErrTooLarge
		case found:
			return f, base64.NewDecoder(base64.StdEncoding, strings.NewReader(text)), nil
		}
	}
	return format{}, nil, ErrUnknown
}

// Size reads only the head of the picture at an address.
func Size(address string) (image.Point, error) {
	f, file, err := open(address)
	if err != nil {
		return image.Point{}, err
	}
	c, err := f.config(file)
	switch {
	case err != nil:
		return image.Point{}, damaged(err)
	case min(c.Width, c.Height) < 1:
		return image.Point{}, errors.New("it has no pixels")
	case max(c.Width, c.Height) > MaxSide || c.Width*c.Height > MaxPixels:
		return image.Point{}, fmt.Errorf("it is %d by %d pixels, and the limit is %d million in all and %d on a side",
			c.Width, c.Height, MaxPixels/1_000_000, MaxSide)
	}
	return image.Pt(c.Width, c.Height), nil
}

// Decode reads the whole picture at an address.
func Decode(address string) (image.Image, error) {
	if _, err := Size(address); err != nil {
		return nil, err
	}
	f, file, _ := open(address)
	picture, err := f.decode(file)
	if err != nil {
		return nil, damaged(err)
	}
	return picture, nil
}

func damaged(cause error) error { return fmt.Errorf("it is damaged or cut short (%w)", cause) }
