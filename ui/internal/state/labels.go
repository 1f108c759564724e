package state

import (
	"sluice/engine/model"
	"sluice/internal/phrase"
)

// Labelled is an error as the window words it: by the model's labels alone. It may be nil.
func Labelled(m *model.Model, err error) error {
	if err == nil {
		return nil
	}
	return labelled{err, m}
}

type labelled struct {
	error
	in *model.Model
}

func (l labelled) Error() string { return phrase.ByLabels(l.in, l.error.Error()) }

func (l labelled) Unwrap() error { return l.error }

// problemsOf words a model's problems by its labels alone.
func problemsOf(m *model.Model) model.Problems {
	problems := m.Check()
	for i, p := range problems {
		problems[i].Place, problems[i].Message = phrase.ByLabels(m, p.Place), phrase.ByLabels(m, p.Message)
	}
	return problems
}
