// Package scope knows what a formula may say in one place of a model: what is
// wrong with it, and what could come next as it is typed. It draws nothing.
package scope

import (
	"errors"
	"slices"
	"strconv"

	"sluice/internal/fields"
	"sluice/internal/figure"
	"sluice/internal/formula"
	"sluice/internal/spelling"
)

// Scope is one place for a formula.
type Scope struct {
	Names *formula.Names
	Reads formula.Reads

	// Figures has the paths that a score may read, each with its words. With
	// none, as when the model cannot run, any path passes.
	Figures []Offer
}

// HasValues reports whether the model has any parameter, variable or attribute.
func (s *Scope) HasValues() bool {
	return slices.ContainsFunc(s.Names.All, func(n formula.Name) bool { return n.Sort&formula.Value != 0 })
}

// Parse reads a formula that can stand in the place. The error is a [*formula.Error].
func (s *Scope) Parse(text string) (*formula.Term, error) {
	term, err := fields.Parse(text, s.Reads)
	if err == nil {
		err = s.Names.Check(text, term, s.Reads)
	}
	if err == nil {
		err = s.checkFigures(text, term)
	}
	return term, err
}

// Fault is what is wrong with a formula, or nil.
func (s *Scope) Fault(text string) *formula.Error {
	_, err := s.Parse(text)
	fault, _ := errors.AsType[*formula.Error](err)
	return fault
}

func (s *Scope) checkFigures(text string, term *formula.Term) error {
	var known []string
	for _, f := range s.Figures {
		known = append(known, f.Text)
	}
	for t := range term.All() {
		if t.Op != formula.Figure || known == nil {
			continue
		}
		if path, isPath := figure.Parse(t.ID); !isPath || !slices.Contains(known, formula.QuotePath(path.String())) {
			return &formula.Error{Text: text, Span: t.Word, Message: "there is no figure " + strconv.Quote(t.ID) + spelling.Suggest(t.ID, known)}
		}
	}
	return nil
}
