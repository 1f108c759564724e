package formula

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"
)

// Replace gives the text of a formula with other words for some of its terms.
// For a term that is to stay, with returns "".
func Replace(text string, t *Term, with func(*Term) string) string {
	return splice(text, t, func(part *Term) (Span, string) { return part.Word, with(part) })
}

// splice replaces the spans that edit picks. Of two that overlap it takes the outer.
func splice(text string, t *Term, edit func(*Term) (Span, string)) string {
	type patch struct {
		Span
		text string
	}
	var patches []patch
	for part := range t.All() {
		if span, words := edit(part); words != "" {
			patches = append(patches, patch{span, words})
		}
	}
	slices.SortStableFunc(patches, func(a, b patch) int { return cmp.Compare(a.From, b.From) })
	var out strings.Builder
	done := 0
	for _, p := range patches {
		if p.From >= done {
			out.WriteString(text[done:p.From] + p.text)
			done = p.To
		}
	}
	return out.String() + text[done:]
}

// QuotePath writes the path of a figure so that a formula reads it as one.
func QuotePath(path string) string {
	parts := strings.Split(path, ".")
	for i, part := range parts {
		if !IsPlain(part) {
			parts[i] = Quote(part)
		}
	}
	return strings.Join(parts, ".")
}

// Numeral writes a number as a formula.
func Numeral(v float64) string { return strconv.FormatFloat(v, 'g', -1, 64) }

// Shift adds a number to a formula.
func Shift(text string, by float64) string {
	t, err := Parse(text)
	if err != nil || by == 0 {
		return text
	}
	if by < 0 {
		return operand(text, t, "+", "-", "*", "/") + " - " + Numeral(-by)
	}
	return operand(text, t, "+", "-", "*", "/") + " + " + Numeral(by)
}

// Scale multiplies a formula by a factor. It joins one that is there already, so
// that scaling back gives the formula as it was.
func Scale(text string, by float64) string {
	t, err := Parse(text)
	if err != nil {
		return text
	}
	if inner, factor := unscaled(t); inner != t && isOne(factor*by) {
		return bare(inner.Whole.In(text))
	}
	return scaled(operand(text, t, "*", "/"), by)
}

// ScaleReads multiplies, where they stand, the terms for which by is not 1.
func ScaleReads(text string, t *Term, by func(*Term) float64) string {
	return splice(text, t, func(part *Term) (Span, string) {
		inner, factor := unscaled(part)
		own := by(inner)
		switch {
		case own == 1:
		case inner == part:
			return part.Whole, "(" + scaled(bare(part.Whole.In(text)), own) + ")"
		case isOne(factor * own):
			return part.Whole, inner.Whole.In(text)
		}
		return Span{}, ""
	})
}

// unscaled splits "x * 60" or "x / 60" into x and the factor.
func unscaled(t *Term) (*Term, float64) {
	switch {
	case t.Op == "*" && t.Args[1].Op == Literal:
		return t.Args[0], t.Args[1].Value
	case t.Op == "/" && t.Args[1].Op == Literal:
		return t.Args[0], 1 / t.Args[1].Value
	}
	return t, 1
}

func isOne(v float64) bool { return math.Abs(v-1) < 1e-12 }

func scaled(operand string, by float64) string {
	switch divisor := Tidy(1 / by); {
	case by == 1:
		return operand
	case by < 1 && divisor == math.Trunc(divisor) && divisor > 10: // 0.5 reads better than "/ 2".
		return operand + " / " + Numeral(divisor)
	}
	return operand + " * " + Numeral(by)
}

// operand is the formula in parentheses, unless its loosest operator is one of these.
func operand(text string, t *Term, tightEnough ...Op) string {
	text = bare(t.Whole.In(text))
	if len(t.Args) == 0 || t.Op == Negated || t.Op == "^" || BuiltinOf(t.Op).IsCall || slices.Contains(tightEnough, t.Op) {
		return text
	}
	return "(" + text + ")"
}

// bare takes off the parentheses that hold all of a formula.
func bare(text string) string {
	for strings.HasPrefix(text, "(") && strings.HasSuffix(text, ")") {
		inner := strings.TrimSpace(text[1 : len(text)-1])
		if _, err := Parse(inner); err != nil {
			break
		}
		text = inner
	}
	return text
}
