package floorplan

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"slices"
	"strings"
	"testing"

	"sluice/internal/bitmap"
)

func pngOf(width, height int) []byte {
	var file bytes.Buffer
	_ = png.Encode(&file, image.NewGray(image.Rect(0, 0, width, height)))
	return file.Bytes()
}

// claiming is a small file whose head gives another size.
func claiming(width, height uint32) []byte {
	file := pngOf(1, 1)
	binary.BigEndian.PutUint32(file[16:], width)
	binary.BigEndian.PutUint32(file[20:], height)
	binary.BigEndian.PutUint32(file[29:], crc32.ChecksumIEEE(file[12:29]))
	return file
}

func svg(content string) []byte { return []byte(`<svg viewBox="0 0 300 10">` + content + `</svg>`) }

func TestAPictureIsRefusedWithTheReason(t *testing.T) {
	var photo bytes.Buffer
	_ = jpeg.Encode(&photo, image.NewGray(image.Rect(0, 0, 64, 64)), nil)
	for name, c := range map[string]struct {
		file []byte
		want string
	}{
		"empty":          {nil, "not a PNG, JPEG or SVG"},
		"text":           {[]byte("ward,beds\n"), "not a PNG, JPEG or SVG"},
		"web page":       {[]byte("<html><svg/></html>"), "not a PNG, JPEG or SVG"},
		"many bytes":     {append(pngOf(1, 1), make([]byte, bitmap.MaxBytes)...), "limit of 20 MB"},
		"many pixels":    {claiming(9000, 9000), "9000 by 9000 pixels"},
		"long side":      {claiming(30_000, 1), "30000 by 1 pixels"},
		"half a PNG":     {pngOf(64, 64)[:50], "damaged or cut short"},
		"half a JPEG":    {photo.Bytes()[:photo.Len()-20], "damaged or cut short"},
		"half an SVG":    {svg(`<rect width="1" height="1"/>`)[:40], "damaged or cut short"},
		"no size":        {[]byte(`<svg><rect width="1" height="1"/></svg>`), "no size"},
		"nothing drawn":  {svg(`<image href="plan.png"/>`), "no shapes"},
		"uses itself":    {svg(`<g id="a"><use href="#a"/><use href="#a"/></g>`), "too many shapes"},
		"nested deeply":  {svg(strings.Repeat("<g>", 500)), "too many shapes"},
		"a vast shape":   {svg(`<rect width="1" height="1" transform="scale(1e30)"/>`), "far too large"},
		"a wrong colour": {svg(`<rect width="1" height="1" fill="hsl(1,,)"/>`), "no shapes"},
	} {
		if _, err := Read(c.file); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", name, err, c.want)
		}
	}
}

func read(t *testing.T, file []byte) (Picture, image.Image) {
	t.Helper()
	p, err := Read(file)
	if err != nil {
		t.Fatal(err)
	}
	pixels, err := bitmap.Decode(p.Address)
	if err != nil {
		t.Fatal(err)
	}
	return p, pixels
}

func TestALargePictureIsKeptSmallerInItsShape(t *testing.T) {
	if p, pixels := read(t, pngOf(8192, 20)); p.Size != image.Pt(4096, 10) || pixels.Bounds().Max != p.Size {
		t.Errorf("got %v and %v", p.Size, pixels.Bounds())
	}
}

func TestAnSVGBecomesItsShapesAndTextAndNothingElse(t *testing.T) {
	shapes := `<style>.ward{fill:#0000ff}</style><defs><rect id="bed" width="10" height="10"/></defs>
		<rect width="10" height="10" fill="red"/><use href="#bed" x="20" class="ward"/>
		<g transform="translate(40) scale(2)" style="stroke:lime"><line x1="0" x2="5" y1="2.5" y2="2.5"/></g>
		<circle cx="65" cy="5" r="4"/><rect x="80" width="10" height="10" display="none"/>
		<text x="105" y="30" font-size="60" text-anchor="middle" fill="red">I</text>`
	plain, pixels := read(t, svg(shapes))
	for x, want := range map[int]color.RGBA{
		5: {255, 0, 0, 255}, 15: {255, 255, 255, 255}, 25: {0, 0, 255, 255}, 45: {0, 255, 0, 255},
		65: {0, 0, 0, 255}, 85: {255, 255, 255, 255}, 105: {255, 0, 0, 255},
	} {
		if got := color.RGBAModel.Convert(pixels.At(10*x, 50)); got != want {
			t.Errorf("at %d: got %v, want %v", x, got, want)
		}
	}
	lively, _ := read(t, svg(shapes+`<script>alert(1)</script><image href="other.png" onload="alert(2)"/><use href="other.svg#a"/>`))
	if lively.Address != plain.Address || lively.Lacks == "" || plain.Lacks != "" {
		t.Errorf("a script or a link changed the picture, or went unremarked: %q", lively.Lacks)
	}
}

func TestAnSVGIsDrawnAsItsProgramMeantIt(t *testing.T) {
	blue, pale, white := color.RGBA{0, 0, 255, 255}, color.RGBA{128, 128, 255, 255}, color.RGBA{255, 255, 255, 255}
	const square = ` width="10" height="10"/>`
	cases := []struct {
		name, shapes string
		want         color.RGBA // at the middle of a place 10 wide
	}{
		{"a comment", `<style>/* walls */ .w{fill:blue !important}</style><rect class="w"` + square, blue},
		{"a rule by id", `<style>#hall{fill:blue}</style><rect id="hall"` + square, blue},
		{"a hidden layer", `<g visibility="hidden"><rect` + square + `</g>`, white},
		{"two themes", `<rect style="fill: light-dark(rgb(0, 0, 255), #fff)"` + square, blue},
		{"a colour with opacity", `<rect fill="rgba(0,0,255,0.498)"` + square, pale},
		{"a faint layer", `<g opacity="0.498" fill="blue"><rect opacity="1" fill="inherit"` + square + `</g>`, pale},
		{"a switch", `<switch><foreignObject/><rect fill="blue"` + square + `<rect` + square + `</switch>`, blue},
		{"a symbol", `<symbol id="s" viewBox="0 0 2 2"><rect fill="blue" width="2" height="2"/></symbol><use href="#s"` + square, blue},
		{"a nested drawing", `<svg viewBox="0 0 2 2" width="10" height="10"><rect fill="blue" width="2" height="2"/></svg>`, blue},
		{"large units", `<rect transform="scale(1000)" fill="blue" x=".004" y=".004" width=".002" height=".002"/>`, blue},
		{"arcs run together", `<path fill="blue" d="M1 5a4 4 0 118 0 4 4 0 01-8 0"/>`, blue},
	}
	var all strings.Builder
	for i, c := range cases {
		fmt.Fprintf(&all, `<g transform="translate(%d)">%s</g>`, 20*i, c.shapes)
	}
	_, pixels := read(t, svg(all.String()))
	for i, c := range cases {
		if got := color.RGBAModel.Convert(pixels.At(200*i+50, 50)); got != c.want {
			t.Errorf("%s: got %v, want %v", c.name, got, c.want)
		}
	}
}

func TestAPhotographIsTurnedAsItsCameraWasHeld(t *testing.T) {
	const heldUpright = "\xff\xe1\x00\x22Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00\x00\x00\x00\x00"
	var photo bytes.Buffer
	_ = jpeg.Encode(&photo, image.NewGray(image.Rect(0, 0, 40, 30)), nil)
	if p, _ := read(t, slices.Insert(photo.Bytes(), 2, []byte(heldUpright)...)); p.Size != image.Pt(30, 40) {
		t.Errorf("got %v", p.Size)
	}
}

func FuzzRead(f *testing.F) {
	f.Add(pngOf(2, 2))
	f.Add(svg(`<path d="M0 0Q1 1 2 2a1 1 0 0 1 3 3z" stroke="red"/><text x="1">a<tspan dy="1em">b</tspan></text>`))
	f.Add(svg(`<style>#a{fill:rgba(0,0,9,.5)}</style><symbol id="a" viewBox="0 0 2 2"><path d="M0 1a1 1 0 112 0"/></symbol><switch><use href="#a" width="9"/></switch>`))
	f.Fuzz(func(t *testing.T, file []byte) {
		if p, err := Read(file); err == nil {
			if size, err := bitmap.Size(p.Address); size != p.Size {
				t.Errorf("a picture of %v reads back as %v: %v", p.Size, size, err)
			}
		}
	})
}
