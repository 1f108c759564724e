package floorplan

import (
	"cmp"
	"image/color"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/mazznoer/csscolorparser"
)

// properties are all that are heeded.
var properties = []string{
	"fill", "stroke", "stroke-width", "opacity", "fill-opacity", "stroke-opacity", "fill-rule",
	"font-size", "font-weight", "text-anchor", "display", "visibility",
}

var comment = regexp.MustCompile(`(?s)/\*.*?\*/`)

func (d *document) addRules(sheet string) {
	for rule := range strings.SplitSeq(comment.ReplaceAllString(sheet, ""), "}") {
		selectors, body, _ := strings.Cut(rule, "{")
		declared := declarations(body)
		for selector := range strings.SplitSeq(selectors, ",") {
			if selector = strings.TrimSpace(selector); d.rules[selector] == nil {
				d.rules[selector] = map[string]string{}
			}
			maps.Copy(d.rules[selector], declared)
		}
	}
}

func declarations(text string) map[string]string {
	declared := map[string]string{}
	for declaration := range strings.SplitSeq(text, ";") {
		if name, value, _ := strings.Cut(declaration, ":"); slices.Contains(properties, strings.TrimSpace(name)) {
			value, _, _ = strings.Cut(value, "!") // important
			declared[strings.TrimSpace(name)] = strings.TrimSpace(value)
		}
	}
	return declared
}

// styleOf adds an element's own properties to those that it inherits.
func (d *document) styleOf(e *element, inherited map[string]string) map[string]string {
	style := maps.Clone(inherited)
	delete(style, "opacity")
	for _, name := range properties {
		if value := e.attributes[name]; value != "" {
			style[name] = value
		}
	}
	maps.Copy(style, d.rules[e.name])
	for class := range strings.FieldsSeq(e.attributes["class"]) {
		maps.Copy(style, d.rules["."+class])
		maps.Copy(style, d.rules[e.name+"."+class])
	}
	maps.Copy(style, d.rules["#"+e.attributes["id"]])
	maps.Copy(style, declarations(e.attributes["style"]))
	for name, value := range style {
		if value == "inherit" {
			style[name] = inherited[name]
		}
	}
	style["opacity"] = strconv.FormatFloat(share(style["opacity"])*share(inherited["opacity"]), 'g', -1, 64)
	return style
}

// share reads an opacity.
func share(text string) float64 { return max(0, min(1, length(cmp.Or(text, "1"), 1))) }

// lightOrDark has a colour for each theme, as draw.io writes them.
var lightOrDark = regexp.MustCompile(`^light-dark\(\s*([^,(]+(?:\([^)]*\))?)`)

// inkOf is the colour of a fill or a stroke, if it has one. A gradient or a pattern is a pale grey.
func inkOf(name string, opacity float64) (ink color.NRGBA, has bool) {
	switch light := lightOrDark.FindStringSubmatch(name); {
	case light != nil:
		name = light[1]
	case strings.HasPrefix(name, "url"):
		name = "#ddd"
	case strings.EqualFold(name, "currentColor"):
		name = "black"
	}
	parsed, err := csscolorparser.Parse(name)
	parsed.A *= opacity
	ink.R, ink.G, ink.B, ink.A = parsed.Clamp().RGBA255()
	return ink, err == nil && ink.A > 0
}
