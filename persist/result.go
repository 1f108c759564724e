package persist

import (
	"bytes"
	"cmp"
	"encoding/gob"

	"sluice/engine/result"
	"sluice/persist/internal/store"
)

// encodeResult always gives all three records or none, so that salvage never
// takes a stale result, whose model is lost, for a current one.
func (p *Project) encodeResult() ([]store.Record, error) {
	if p.Result == nil {
		return nil, nil
	}
	figures, figuresErr := encodeJSON(resultKey, p.Result)

	// The detail has most of a project's numbers, which JSON is slow to read.
	var numbers bytes.Buffer
	gobErr := gob.NewEncoder(&numbers).Encode(p.Result.Detail)
	detail, detailErr := store.NewRecord(detailKey, numbers.Bytes())

	ran, ranErr := store.NewRecord(resultModelKey, nil)
	if p.ResultModel != nil && p.ResultModel != p.Model {
		ran, ranErr = encodeModel(resultModelKey, withoutFloorPlan(p.ResultModel))
	}
	return []store.Record{figures, detail, ran}, cmp.Or(figuresErr, gobErr, detailErr, ranErr)
}

// decodeResult changes nothing if it fails.
func (p *Project) decodeResult(records store.Records) error {
	r, err := decodeJSON[*result.Result](records, resultKey)
	if err != nil || r == nil {
		return err
	}
	numbers, err := records[detailKey].Content()
	if err != nil {
		return err
	}
	if err := gob.NewDecoder(bytes.NewReader(numbers)).Decode(&r.Detail); err != nil {
		return err
	}
	ran, err := records[resultModelKey].Content()
	if err == nil && len(ran) > 0 {
		p.ResultModel, err = readModel(ran)
	}
	if err == nil {
		p.Result = r
	}
	return err
}
