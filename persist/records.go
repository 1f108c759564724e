package persist

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/persist/internal/store"
)

// The keys of a project's records. bbolt lays them out in order, so a file that
// is cut short loses the current model last.
const (
	modelPrefix = "model/" // and the version's age: 000 is the current one
	currentKey  = modelPrefix + "000"
	resultKey   = "result"
)

// lastRun is the content of the record at resultKey.
type lastRun struct {
	Model  json.RawMessage `json:"model,omitempty"` // left out if it is the current one
	Result *result.Result  `json:"result"`
	Detail result.Detail   `json:"detail"`
}

// encode gives the project's records. Versions[0] must be the current model.
func (p *Project) encode() ([]store.Record, error) {
	var records []store.Record
	for age, v := range p.Versions {
		v.record.Key = fmt.Sprintf("%s%03d", modelPrefix, age)
		records = append(records, v.record)
	}
	if p.Result == nil {
		return records, nil
	}
	run := lastRun{Result: p.Result, Detail: p.Result.Detail}
	if p.ResultModel != nil && p.ResultModel != p.Model {
		var err error
		if run.Model, err = p.ResultModel.Encode(); err != nil {
			return nil, err
		}
	}
	return appendResults(records, resultKey, run)
}

// appendResults leaves out results too large to keep: they can be had again by
// running, and must not stand in the way of saving the model.
func appendResults[T any](records []store.Record, key string, results T) ([]store.Record, error) {
	text, err := json.Marshal(results)
	if err != nil {
		return nil, err
	}
	r, err := store.NewRecord(key, text)
	if errors.Is(err, store.ErrTooLarge) {
		return records, nil
	}
	return append(records, r), err
}

// decode fills the project from the records of a whole file.
func (p *Project) decode(records store.Records) (err error) {
	p.Versions = versionsIn(records)
	if p.Model, err = decodeModel(records[currentKey]); err != nil {
		return fmt.Errorf("%w: its model cannot be read: %s", ErrDamaged, err.Error())
	}
	if err := p.decodeResult(records); err != nil {
		return fmt.Errorf("%w: its results cannot be read: %s", ErrDamaged, err.Error())
	}
	return nil
}

func (p *Project) decodeResult(records store.Records) error {
	run, err := decodeJSON[lastRun](records, resultKey)
	if err != nil || run.Result == nil {
		return err
	}
	if run.Model != nil {
		if p.ResultModel, err = model.Decode(run.Model); err != nil {
			return err
		}
	}
	p.Result = run.Result
	p.Result.Detail = run.Detail
	return nil
}

// decodeJSON gives the zero value if there is no such record.
func decodeJSON[T any](records store.Records, key string) (value T, err error) {
	r, found := records[key]
	if !found {
		return value, nil
	}
	text, err := r.Content()
	if err == nil {
		err = json.Unmarshal(text, &value)
	}
	return value, err
}

func versionsIn(records store.Records) []Version {
	var versions []Version
	for _, key := range slices.Sorted(maps.Keys(records)) {
		if strings.HasPrefix(key, modelPrefix) {
			versions = append(versions, Version{records[key]})
		}
	}
	return versions
}

func encodeModel(key string, m *model.Model) (store.Record, error) {
	text, err := m.Encode()
	if err != nil {
		return store.Record{}, err
	}
	return store.NewRecord(key, text)
}

func decodeModel(r store.Record) (*model.Model, error) {
	text, err := r.Content()
	if err != nil {
		return nil, err
	}
	return model.Decode(text)
}
