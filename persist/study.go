package persist

import (
	"cmp"
	"encoding/json"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/persist/internal/store"
)

// Studies holds the last study of each sort.
type Studies struct {
	Comparison Study[result.Comparison]
	Sweep      Study[result.Sweep]
	Search     Study[result.Search]
	Warmup     Study[result.Warmup]
}

// Study is an outcome and the model that was studied, which tells whether the
// outcome is stale. Both are nil if there has been no such study.
type Study[T any] struct {
	Model   *model.Model
	Outcome *T
}

// storedStudy is the content of a study's record.
type storedStudy[T any] struct {
	Model   json.RawMessage `json:"model"`
	Outcome *T              `json:"outcome"`
	// Remarks is the part of a search that its own JSON leaves out.
	Remarks []result.Remark `json:"remarks,omitempty"`
}

type anyStudy interface {
	encode(key string) ([]store.Record, error)
	decode(records store.Records, key string) error
}

func (s *Studies) byKey() map[string]anyStudy {
	return map[string]anyStudy{
		"study/comparison": &s.Comparison,
		"study/sweep":      &s.Sweep,
		"study/search":     &s.Search,
		"study/warmup":     &s.Warmup,
	}
}

func (s *Study[T]) encode(key string) ([]store.Record, error) {
	if s.Outcome == nil || s.Model == nil {
		return nil, nil
	}
	studied, modelErr := withoutFloorPlan(s.Model).Encode()
	stored := storedStudy[T]{Model: studied, Outcome: s.Outcome}
	if search, ok := any(s.Outcome).(*result.Search); ok {
		stored.Remarks = search.Remarks
	}
	r, err := encodeJSON(key, stored)
	return []store.Record{holding(s.Model, r)}, cmp.Or(modelErr, err)
}

func (s *Study[T]) decode(records store.Records, key string) error {
	stored, err := decodeJSON[storedStudy[T]](records, key)
	if err != nil || stored.Outcome == nil {
		return err
	}
	if search, ok := any(stored.Outcome).(*result.Search); ok {
		search.Remarks = stored.Remarks
	}
	studied, err := readModel(stored.Model)
	if err == nil {
		s.Model, s.Outcome = studied, stored.Outcome
	}
	return err
}
