package typeface

import (
	"bytes"
	"fmt"
	"io"
	"log"
	"sync"
	"unicode"

	"codeberg.org/go-fonts/liberation/liberationsansbold"
	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
)

// weight is the fonts of one weight, the preferred first.
type weight struct {
	faces    []*font.Face
	boldness font.Weight
}

// builtIn gives the regular and the bold weight, by whether they are bold.
var builtIn = sync.OnceValue(func() map[bool]*weight {
	weights := map[bool]*weight{false: {boldness: font.WeightNormal}, true: {boldness: font.WeightBold}}
	if err := prefer(weights, liberationsansregular.TTF, liberationsansbold.TTF); err != nil {
		panic(err) // The fonts are compiled in.
	}
	return weights
})

// systemFonts is scanned only when a letter needs it, as the first scan is slow.
var systemFonts = sync.OnceValue(func() *fontscan.FontMap {
	fonts := fontscan.NewFontMap(log.New(io.Discard, "", 0))
	if err := fonts.UseSystemFonts(""); err != nil {
		return nil
	}
	return fonts
})

// Use puts a regular and a bold font file ahead of the built-in ones, so that
// pictures match the window around them. Call it before anything is measured.
func Use(regular, bold []byte) error {
	cache.Lock()
	defer cache.Unlock()
	clear(cache.lines)
	return prefer(builtIn(), regular, bold)
}

func prefer(weights map[bool]*weight, regular, bold []byte) error {
	for isBold, file := range map[bool][]byte{false: regular, true: bold} {
		face, err := font.ParseTTF(bytes.NewReader(file))
		if err != nil {
			return fmt.Errorf("reading a font: %w", err)
		}
		weights[isBold].faces = append([]*font.Face{face}, weights[isBold].faces...)
	}
	return nil
}

// ResolveFace finds a font that has the letter, or else one to draw its absence.
func (w *weight) ResolveFace(letter rune) *font.Face {
	for _, face := range w.faces {
		if _, has := face.NominalGlyph(letter); has || !unicode.IsGraphic(letter) {
			return face
		}
	}
	if system := systemFonts(); system != nil {
		system.SetQuery(fontscan.Query{Families: []string{fontscan.SansSerif}, Aspect: font.Aspect{Weight: w.boldness}})
		if face := system.ResolveFace(letter); face != nil {
			return face
		}
	}
	return w.faces[0]
}
