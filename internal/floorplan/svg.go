package floorplan

import (
	"bytes"
	"encoding/xml"
	"errors"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/srwiley/rasterx"
	"golang.org/x/net/html/charset"
)

// An SVG is read here, and not by oksvg as the icons are, because that has no text,
// follows a <use> of itself until the program dies, and fills the whole sheet for each shape.

// The limits of an SVG. What <use> repeats counts each time.
const (
	mostElements = 200_000
	mostNesting  = 100
)

var (
	errNoPicture = errors.New("it is not a PNG, JPEG or SVG picture")
	errIntricate = errors.New("it has too many shapes, or some far too large; save it as a PNG instead")
)

// element is one of an SVG's. Bare text is an element with no name.
type element struct {
	name, text string
	attributes map[string]string
	children   []*element
}

// document is an SVG, with its elements by id and its style sheets' rules by selector.
type document struct {
	root  *element
	byID  map[string]*element
	rules map[string]map[string]string
}

func parseSVG(data []byte) (*document, error) {
	d := &document{byID: map[string]*element{}, rules: map[string]map[string]string{}}
	in, open := xml.NewDecoder(bytes.NewReader(data)), []*element{{}}
	in.CharsetReader, in.Strict, in.Entity = charset.NewReaderLabel, false, xml.HTMLEntity
	for count := 0; d.root == nil || len(open) > 1; {
		token, err := in.Token()
		switch {
		case err != nil && d.root == nil:
			return nil, errNoPicture
		case err != nil:
			return nil, damaged(err)
		case count > mostElements || len(open) > mostNesting:
			return nil, errIntricate
		}
		switch parent := open[len(open)-1]; token := token.(type) {
		case xml.StartElement:
			e := d.newElement(token)
			if d.root.name != "svg" {
				return nil, errNoPicture
			}
			parent.children, open, count = append(parent.children, e), append(open, e), count+1
		case xml.EndElement:
			open = open[:len(open)-1]
		case xml.CharData:
			switch parent.name {
			case "style":
				d.addRules(string(token))
			case "text", "tspan":
				parent.children = append(parent.children, &element{text: strings.Join(strings.Fields(string(token)), " ")})
			}
		}
	}
	return d, nil
}

func (d *document) newElement(start xml.StartElement) *element {
	e := &element{name: start.Name.Local, attributes: map[string]string{}}
	for _, a := range start.Attr {
		e.attributes[a.Name.Local] = strings.TrimSpace(a.Value)
	}
	if d.byID["#"+e.attributes["id"]] = e; d.root == nil {
		d.root = e
	}
	return e
}

var (
	numeral   = regexp.MustCompile(`[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?`)
	operation = regexp.MustCompile(`(\w+)\s*\(([^)]*)\)`)

	pixelsIn = map[string]float64{"mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96, "pt": 96.0 / 72, "em": 16}
)

func numbers(text string) (all []float64) {
	for _, digits := range numeral.FindAllString(text, -1) {
		value, _ := strconv.ParseFloat(digits, 64) // What is too large is infinite, and is refused as it is drawn.
		all = append(all, value)
	}
	return all
}

// length is the first number in a text, in pixels; a percentage is of the whole.
func length(text string, whole float64) float64 {
	value := append(numbers(text), 0)[0]
	if strings.HasSuffix(text, "%") {
		return value / 100 * whole
	}
	if scale := pixelsIn[text[max(0, len(text)-2):]]; scale > 0 {
		return value * scale
	}
	return value
}

func transformed(m rasterx.Matrix2D, list string) rasterx.Matrix2D {
	for _, parts := range operation.FindAllStringSubmatch(list, -1) {
		given := numbers(parts[2])
		v := append(slices.Clone(given), 0, 0, 0, 0, 0, 0)
		switch parts[1] {
		case "matrix":
			m = m.Mult(rasterx.Matrix2D{A: v[0], B: v[1], C: v[2], D: v[3], E: v[4], F: v[5]})
		case "translate":
			m = m.Translate(v[0], v[1])
		case "scale":
			m = m.Scale(v[0], v[max(0, min(1, len(given)-1))])
		case "rotate":
			m = m.Translate(v[1], v[2]).Rotate(v[0]*math.Pi/180).Translate(-v[1], -v[2])
		}
	}
	return m
}

// fitted is the matrix that centres a nested drawing's viewBox in a width and a height.
func fitted(m rasterx.Matrix2D, viewBox string, width, height float64) rasterx.Matrix2D {
	view := numbers(viewBox)
	if len(view) != 4 || !(min(view[2], view[3]) > 0) {
		return m
	}
	scale := min(width/view[2], height/view[3])
	return m.Translate(width/2, height/2).Scale(scale, scale).Translate(-view[0]-view[2]/2, -view[1]-view[3]/2)
}

var pathPart = regexp.MustCompile(`[A-Za-z]|` + numeral.String())

// enlarged rewrites the data of a path so many times as large. It gives each arc its
// own letter, and sets its flags apart from the number after them, as oksvg needs.
func enlarged(path string, by float64) string {
	var out strings.Builder
	command, position := "", 0
	for {
		at := pathPart.FindStringIndex(path)
		if at == nil {
			return out.String()
		}
		inArc := strings.EqualFold(command, "a")
		isAngle, isFlag := inArc && position == 2, inArc && (position == 3 || position == 4)
		if isFlag {
			at[1] = at[0] + 1
		}
		part := path[at[0]:at[1]]
		value, err := strconv.ParseFloat(part, 64)
		if inArc && err == nil && position == 7 {
			position = 0
			out.WriteString(command)
		}
		if path, position = path[at[1]:], position+1; err != nil {
			command, position = part, 0
		} else if !isAngle && !isFlag {
			part = strconv.FormatFloat(value*by, 'f', 4, 64)
		}
		out.WriteString(part + " ")
	}
}
