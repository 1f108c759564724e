package model

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"

	"sluice/engine/internal/jsontree"
	"sluice/internal/fields"
)

// Encode writes the model as indented JSON that [Decode] reads back, whether
// or not the model can run. It fails on NaN, an infinity or a model past the
// limits on size.
func (m *Model) Encode() ([]byte, error) {
	if err := m.checkSize().Err(); err != nil {
		return nil, err
	}
	whole := *m
	whole.Format, whole.TimeUnit = Format, TimeUnits.Of(m.TimeUnit).Value
	root, err := jsontree.Of(whole)
	if err != nil {
		return nil, fmt.Errorf("the model cannot be written: %w", err)
	}
	text := root.Indented()
	if len(text) > MaxFileSize {
		return nil, errTooLarge
	}
	return text, nil
}

// Behaviour is a digest of all that affects a run. It ignores names, labels,
// colours, positions, notes and scenarios.
func (m *Model) Behaviour() string {
	bare := fields.Bare(*m)
	bare.TimeUnit = TimeUnits.Of(m.TimeUnit).Value
	digest := sha256.New()
	if json.NewEncoder(digest).Encode(bare) != nil {
		return "invalid" // Only NaN and the infinities fail, and no such model runs.
	}
	return hex.EncodeToString(digest.Sum(nil)[:16])
}
