// Package typeface measures and outlines text for the diagram and the charts.
//
// Text is set in the fonts given to [Use], or else in Liberation Sans. A letter
// that those lack comes from the system's fonts. Every function may be called
// from any goroutine.
package typeface

import (
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"
)

// Family is the CSS font family for text measured here. Its named fonts have the
// widths of the built-in one or, the last two, nearly. That matters in a viewer
// that ignores textLength, whose own sans-serif may be far wider.
const Family = "Arial, 'Liberation Sans', Helvetica, Arimo, 'Nimbus Sans', FreeSans, Roboto, 'Noto Sans', sans-serif"

// The room that a line needs above and below its baseline, as shares of its size.
const (
	Ascent  = 0.95
	Descent = 0.27
)

// Style is a size, in pixels to the em, and a weight.
type Style struct {
	Size float64
	Bold bool
}

// Pen receives outlines, to be filled by the non-zero rule.
type Pen interface {
	MoveTo(x, y float64)
	LineTo(x, y float64)
	QuadraticTo(x1, y1, x, y float64)
	CubicTo(x1, y1, x2, y2, x, y float64)
	ClosePath()
}

// Width is how far the text, set on one line, advances.
func Width(text string, s Style) float64 { return shape(text, s.Bold).width * s.Size }

// line is shaped text, measured in ems.
type line struct {
	width  float64
	glyphs []Glyph
}

type lineKey struct {
	text string
	bold bool
}

type glyphKey struct {
	face *font.Face
	id   font.GID
}

const (
	shapingSize = 1000 // large, so that rounding in the shaper does not show
	linesKept   = 20_000
)

// cache guards the fonts too: a face is not safe for concurrent use.
var cache = struct {
	sync.Mutex
	segmenter shaping.Segmenter
	shaper    shaping.HarfbuzzShaper
	lines     map[lineKey]line
	outlines  map[glyphKey]Shape
}{lines: map[lineKey]line{}, outlines: map[glyphKey]Shape{}}

func shape(text string, bold bool) line {
	cache.Lock()
	defer cache.Unlock()
	key := lineKey{text, bold}
	if known, ok := cache.lines[key]; ok || text == "" {
		return known
	}
	if len(cache.lines) >= linesKept {
		clear(cache.lines)
	}
	cache.shaper.SetFontCacheSize(16)
	var l line
	for piece, apart := range (Isolator{}).Pieces(strings.Map(spaceForControl, text)) {
		l.add([]rune(piece), bold, apart)
	}
	cache.lines[key] = l
	return l
}

// add sets letters at the right of the line.
func (l *line) add(letters []rune, bold, rightToLeft bool) {
	if len(letters) == 0 {
		return
	}
	whole := shaping.Input{Text: letters, RunEnd: len(letters), Direction: di.DirectionLTR, Size: fixed.I(shapingSize)}
	runs := cache.segmenter.Split(whole, builtIn()[bold])
	if rightToLeft {
		slices.Reverse(runs)
	}
	for _, run := range runs {
		for _, g := range cache.shaper.Shape(run).Glyphs {
			l.glyphs = append(l.glyphs, Glyph{shapeOf(glyphKey{run.Face, g.GlyphID}), l.width + ems(g.XOffset), -ems(g.YOffset)})
			l.width += ems(g.XAdvance)
		}
	}
}

func shapeOf(key glyphKey) Shape {
	s, ok := cache.outlines[key]
	if !ok {
		drawn, _ := key.face.GlyphData(key.id).(font.GlyphOutline) // A bitmap, as of an emoji, is left blank.
		s = Shape{&outline{float64(key.face.Upem()), drawn.Segments}}
		cache.outlines[key] = s
	}
	return s
}

func ems(length fixed.Int26_6) float64 { return float64(length) / 64 / shapingSize }

func spaceForControl(r rune) rune {
	if unicode.IsControl(r) {
		return ' '
	}
	return r
}
