package inspector

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"sluice/internal/formula"
	"sluice/internal/phrase"
	"sluice/internal/relative"
	"sluice/ui/internal/form"
	"sluice/ui/internal/form/scope"
)

// numberEntry is the box for a number that may be a formula.
func numberEntry[T any](r ref[T], n codec[T]) cell {
	const roomy = 12 // letters in a box that has a neighbour
	w, s := withFormulas(r), r.page.scope(r.source.reads)
	box := orFormula(n, s)
	if box.Formula.Mend = r.page.definer(r.key); n.whole != nil {
		box.Formula.Scope, box.Formula.Mend = n.whole.scope, n.whole.mend
	}
	shown, same := common(w, box.write)
	isFormula := same && w.first().formula() != ""
	if isFormula && isFixed(s, shown) {
		box.Formula.Gives = shown + " = " + fixedValue(n, s, shown)
	} else if same && !isFormula {
		box.Actions = parameterActions(r, n)
	}
	c := plainEntry(w, box)
	if e, ok := c.control.(*form.Entry); ok {
		c.wide = utf8.RuneCountInString(e.Text) > roomy && meansFormula(s, e.Text)
	}
	return c
}

// isFixed reports whether a formula has a value before the run.
func isFixed(s *scope.Scope, text string) bool {
	term, err := s.Parse(text)
	return err == nil && s.Names.Reads(term) == formula.Fixed
}

// fixedValue words what a formula gives, in the unit that its box shows.
func fixedValue[T any](n codec[T], s *scope.Scope, text string) string {
	term, _ := s.Parse(text)
	scale, _ := n.notation.Shown()
	return n.notation.Short(s.Names.Value(term) / scale)
}

// orFormula lets a box take a formula too. What the box reads by itself, such as
// "5 min" or "2,5", is no formula. A formula is in the unit that the box shows.
func orFormula[T any](n codec[T], s *scope.Scope) codec[written[T]] {
	w := codec[written[T]]{Text: n.Text, readChange: n.readChange}
	w.write = func(v written[T]) string {
		if v.formula() != "" {
			return n.notation.ShownFormula(v.formula())
		}
		return n.write(v.value)
	}
	w.read = func(text string) (written[T], error) {
		v, err := n.read(text)
		if _, ambiguous := errors.AsType[*phrase.Ambiguous](err); err == nil || ambiguous || !meansFormula(s, text) {
			return written[T]{value: v}, err
		}
		v, err = valueOfFormula(n, s, text)
		return writtenAs(v, n.notation.HeldFormula(strings.TrimSpace(strings.TrimPrefix(strings.TrimSpace(text), "=")))), err
	}
	w.change = func(old written[T], c relative.Change) (written[T], error) {
		v, err := n.change(old.value, c)
		if old.formula() == "" {
			return written[T]{value: v}, err
		}
		return writtenAs(v, changedFormula(n, old.formula(), c)), err
	}
	if n.merge != nil {
		w.merge = func(old, typed written[T]) (_ written[T], err error) {
			typed.value, err = n.merge(old.value, typed.value)
			return typed, err
		}
	}
	if n.noteRead != nil {
		w.noteRead = func(v written[T]) { n.noteRead(v.value) }
	}
	w.Formula = &form.Formula{Scope: s, Read: func(text string) error {
		if _, err := w.read(text); !isChange(n, text) {
			return err
		}
		return nil
	}}
	return w
}

// meansFormula keeps talk of formulas from one who has only mistyped a number.
func meansFormula(s *scope.Scope, text string) bool {
	text = strings.TrimSpace(text)
	if term, err := s.Parse(text); err == nil {
		return term.Op != formula.Literal && (term.Op != formula.Negated || term.Args[0].Op != formula.Literal) || strings.HasPrefix(text, "=")
	}
	first, _ := utf8.DecodeRuneInString(text)
	return strings.ContainsAny(text, "=(*+^<>[") || s.HasValues() && (unicode.IsLetter(first) || strings.ContainsAny(text, "/-"))
}

// valueOfFormula has the box read what a formula gives, so that its own limits hold.
// What only a run can work out, or judge, stands as a 1.
func valueOfFormula[T any](n codec[T], s *scope.Scope, text string) (v T, err error) {
	term, err := s.Parse(text)
	if err != nil {
		return v, err
	}
	_, unit := n.notation.Shown()
	if s.Names.Reads(term) == formula.Fixed {
		value := phrase.Rounded(s.Names.Value(term), 14)
		if !formula.IsFinite(value) {
			return v, &formula.Error{Text: text, Span: term.Whole, Message: "that gives no finite number"}
		}
		if v, err = n.read(strconv.FormatFloat(value, 'f', -1, 64) + unit); err == nil {
			return v, nil
		}
		if s.Reads == formula.Fixed || value < 0 {
			return v, &formula.Error{Text: text, Span: term.Whole, Message: fmt.Sprintf("that gives %s: %v", phrase.Digits(value, 6), err)}
		}
	}
	return n.read("1" + unit)
}

// changedFormula works +=1 or *=0.9 into a formula.
func changedFormula[T any](n codec[T], held string, c relative.Change) string {
	scale, _ := n.notation.Shown()
	switch shown := n.notation.ShownFormula(held); {
	case !c.Scales:
		return n.notation.HeldFormula(formula.Shift(shown, phrase.Rounded(c.By*scale, 12)))
	case n.Counts:
		return "round(" + formula.Scale(held, c.By) + ")"
	default:
		return n.notation.HeldFormula(formula.Scale(shown, c.By))
	}
}
