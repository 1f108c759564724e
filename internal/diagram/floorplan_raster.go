package diagram

import (
	"encoding/binary"
	"image"
	"image/draw"
	"sync"

	"sluice/internal/bitmap"
	"sluice/internal/palette"
)

// lastFloor spares each painter decoding a plan that another has.
var lastFloor struct {
	sync.Mutex
	address string
	palette *palette.Palette
	levels  []*image.RGBA
}

// floorLevels is a plan as it looks on the canvas: whole, and then halved again
// and again. It is empty if the picture is damaged.
func floorLevels(address string, p *palette.Palette) []*image.RGBA {
	last := &lastFloor
	last.Lock()
	defer last.Unlock()
	if last.address != address || last.palette != p {
		last.address, last.palette, last.levels = address, p, nil
		if picture, err := bitmap.Decode(address); err == nil {
			for level := faded(picture, p); level != nil; level = halved(level) {
				last.levels = append(last.levels, level)
			}
		}
	}
	return last.levels
}

func faded(picture image.Image, p *palette.Palette) *image.RGBA {
	out := image.NewRGBA(image.Rectangle{Max: picture.Bounds().Size()})
	draw.Draw(out, out.Rect, image.White, image.Point{}, draw.Src)
	draw.Draw(out, out.Rect, picture, picture.Bounds().Min, draw.Over)
	canvas := binary.LittleEndian.Uint32([]byte{p.Canvas.R, p.Canvas.G, p.Canvas.B, 0xff})
	strength := floorOpacity * 256.0
	for at := 0; at < len(out.Pix); at += 4 {
		c := out.Pix[at : at+4]
		if p.IsDark { // Light and dark change places, and hues stay.
			shift := 0xff - max(c[0], c[1], c[2]) - min(c[0], c[1], c[2])
			c[0], c[1], c[2] = c[0]+shift, c[1]+shift, c[2]+shift
		}
		binary.LittleEndian.PutUint32(c, mixed(canvas, binary.LittleEndian.Uint32(c), uint32(strength)))
	}
	return out
}

// halved is nil for a picture that is too small to halve.
func halved(whole *image.RGBA) *image.RGBA {
	half := image.NewRGBA(image.Rectangle{Max: whole.Rect.Max.Div(2)})
	if half.Rect.Empty() {
		return nil
	}
	for y := range half.Rect.Max.Y {
		upper, lower := whole.Pix[2*y*whole.Stride:], whole.Pix[(2*y+1)*whole.Stride:]
		for x := range half.Rect.Max.X {
			left, right := mixed(pixelAt(upper, 2*x), pixelAt(lower, 2*x), 128), mixed(pixelAt(upper, 2*x+1), pixelAt(lower, 2*x+1), 128)
			binary.LittleEndian.PutUint32(half.Pix[y*half.Stride+4*x:], mixed(left, right, 128))
		}
	}
	return half
}

func pixelAt(row []byte, x int) uint32 { return binary.LittleEndian.Uint32(row[4*x:]) }

// mixed takes so many 256ths of the second pixel, two channels at a time.
func mixed(a, b, share uint32) uint32 {
	const alternate = 0x00ff00ff
	even := (a&alternate*(256-share) + b&alternate*share) >> 8
	odd := a>>8&alternate*(256-share) + b>>8&alternate*share
	return even&alternate | odd&^alternate
}

// tap is the two pixels of a picture between which one of the screen's lies.
type tap struct {
	first, second int
	share         uint32
}

func tapAt(offset, span, pixels int) tap {
	at := max(0, (float64(offset)+0.5)*float64(pixels)/float64(span)-0.5)
	first := min(int(at), pixels-1)
	return tap{first, min(first+1, pixels-1), uint32((at - float64(first)) * 256)}
}

// floor scales by its own loop, which is several times faster than x/image's, since
// it is run for every frame of a pan.
func (r *raster) floor(address string, b Rect, p *palette.Palette, _ bool) {
	levels, whole := floorLevels(address, p), r.area(b, 0)
	seen := whole.Intersect(r.image.Rect)
	if len(levels) == 0 || seen.Empty() {
		return
	}
	for len(levels) > 1 && levels[0].Rect.Dx() > whole.Dx()*3/2 {
		levels = levels[1:]
	}
	plan, columns := levels[0], make([]tap, seen.Dx())
	for i := range columns {
		columns[i] = tapAt(seen.Min.X+i-whole.Min.X, whole.Dx(), plan.Rect.Dx())
	}
	blend := make([]uint32, plan.Rect.Dx())
	for y := seen.Min.Y; y < seen.Max.Y; y++ {
		row := tapAt(y-whole.Min.Y, whole.Dy(), plan.Rect.Dy())
		upper, lower := plan.Pix[row.first*plan.Stride:], plan.Pix[row.second*plan.Stride:]
		for x := columns[0].first; x <= columns[len(columns)-1].second; x++ {
			if blend[x] = pixelAt(upper, x); blend[x] != pixelAt(lower, x) {
				blend[x] = mixed(blend[x], pixelAt(lower, x), row.share)
			}
		}
		out := r.image.Pix[r.image.PixOffset(seen.Min.X, y):]
		for i, column := range columns {
			pixel := blend[column.first]
			if next := blend[column.second]; next != pixel {
				pixel = mixed(pixel, next, column.share)
			}
			binary.LittleEndian.PutUint32(out[4*i:], pixel)
		}
	}
}
