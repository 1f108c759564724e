package persist

import (
	"crypto/sha256"
	"fmt"

	"sluice/engine/model"
	"sluice/persist/internal/store"
)

// A floor plan's picture has a record of its own, named by its digest, so that a
// project holds it once. A version's model has that name in place of the picture.

const picturePrefix = "picture/"

// pictureApart splits a model from its picture. The record is zero if it has none.
func pictureApart(m *model.Model) (*model.Model, store.Record, error) {
	if m.FloorPlan == nil {
		return m, store.Record{}, nil
	}
	rest, plan, image := *m, *m.FloorPlan, []byte(m.FloorPlan.Image)
	rest.FloorPlan, plan.Image = &plan, fmt.Sprintf("%s%x", picturePrefix, sha256.Sum256(image))
	picture, err := store.NewRecord(plan.Image, image)
	return &rest, picture, err
}

// restorePicture undoes pictureApart. Salvage may have lost the picture, and
// then the model has no floor plan.
func restorePicture(m *model.Model, picture store.Record) {
	if m.FloorPlan == nil {
		return
	}
	if image, err := picture.Content(); err == nil {
		m.FloorPlan.Image = string(image)
	} else {
		m.FloorPlan = nil
	}
}

// withoutFloorPlan is enough for a model that only tells what was run.
func withoutFloorPlan(m *model.Model) *model.Model {
	rest := *m
	rest.FloorPlan = nil
	return &rest
}
