package persist

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"sluice/engine/model"
	"sluice/persist/internal/store"
)

// The keys of a project's records. bbolt lays them out in order, so a file that
// is cut short loses the current model last.
const (
	modelPrefix = "model/" // and the version's age: 000 is the current one
	currentKey  = modelPrefix + "000"

	resultKey      = "result"
	detailKey      = "result/detail"
	resultModelKey = "result/model" // empty if it is the current one
)

// encode gives the project's records. Versions[0] must be the current model.
func (p *Project) encode() []store.Record {
	var records []store.Record
	pictures := map[string]bool{"": true}
	for age, v := range p.Versions {
		v.record.Key = fmt.Sprintf("%s%03d", modelPrefix, age)
		if records = append(records, v.record); !pictures[v.picture.Key] {
			records, pictures[v.picture.Key] = append(records, v.picture), true
		}
	}
	// Results that are too large, or infinite, are left out. Running gives them
	// again, so they must not stand in the way of saving the model.
	if run, err := p.encodeResult(); err == nil {
		records = append(records, run...)
	}
	for key, study := range p.Studies.byKey() {
		if outcome, err := study.encode(key); err == nil {
			records = append(records, outcome...)
		}
	}
	return records
}

// decode fills the project from the records of a whole file.
func (p *Project) decode(records store.Records) (err error) {
	p.Versions = versionsIn(records)
	if p.Model, err = versionAt(records, currentKey).Model(); err != nil {
		return unreadable("model", err)
	}
	if err := p.decodeOutcomes(records); err != nil {
		return unreadable("results", err)
	}
	return nil
}

// decodeOutcomes takes the result and each study that it can read.
func (p *Project) decodeOutcomes(records store.Records) error {
	err := p.decodeResult(records)
	for key, study := range p.Studies.byKey() {
		err = cmp.Or(err, study.decode(records, key))
	}
	return err
}

func encodeJSON[T any](key string, value T) (store.Record, error) {
	text, err := json.Marshal(value)
	if err != nil {
		return store.Record{}, err
	}
	return store.NewRecord(key, text)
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
			versions = append(versions, versionAt(records, key))
		}
	}
	return versions
}

func versionAt(records store.Records, key string) Version {
	return Version{records[key], records[records[key].Picture]}
}

func encodeModel(key string, m *model.Model) (store.Record, error) {
	text, err := m.Encode()
	if err != nil {
		return store.Record{}, err
	}
	r, err := store.NewRecord(key, text)
	return holding(m, r), err
}

// holding marks a record with the format that a model in it needs.
func holding(m *model.Model, r store.Record) store.Record {
	if format := m.ProjectFormat(); format > 1 {
		r.Format = format
	}
	return r
}

func decodeModel(r store.Record) (*model.Model, error) {
	text, err := r.Content()
	if err != nil {
		return nil, err
	}
	return readModel(text)
}
