package persist_test

import (
	"bytes"
	"encoding/base64"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"sluice/assets"
	"sluice/engine/model"
	"sluice/persist"
)

func noisyPlan(seed byte) *model.FloorPlan {
	noise := make([]byte, 300_000)
	_, _ = rand.NewChaCha8([32]byte{seed}).Read(noise)
	return &model.FloorPlan{Image: "data:image/png;base64," + base64.StdEncoding.EncodeToString(noise)}
}

func TestAProjectHoldsEachFloorPlanOnceForAllItsVersions(t *testing.T) {
	path, p := filepath.Join(t.TempDir(), "p.sluice"), &persist.Project{Model: assets.Example{ID: "bank"}.Model()}
	var models []*model.Model
	for i := range 8 {
		p.Model = p.Model.Clone()
		p.Model.FloorPlan = noisyPlan(byte(i / 7))
		p.Model.FloorPlan.X = float64(min(i, 6))
		if models = append(models, p.Model); persist.Save(path, p) != nil {
			t.Fatal("it was not saved")
		}
	}
	file, _ := os.ReadFile(path)
	if held := bytes.Count(file, []byte(`{"key":"picture/`)); held != 2 {
		t.Errorf("%d pictures in %d bytes", held, len(file))
	}
	opened, err := persist.Open(path)
	if err != nil || len(opened.Versions) != len(models) || *opened.Model.FloorPlan != *p.Model.FloorPlan {
		t.Fatalf("got %v", err)
	}
	for age, v := range opened.Versions {
		if m, err := v.Model(); err != nil || *m.FloorPlan != *models[len(models)-1-age].FloorPlan {
			t.Errorf("version %d has another plan (%v)", age, err)
		}
	}
	if got := persist.Changes(models[6], models[7]); !slices.Equal(got, []string{"The floor plan: picture changed"}) {
		t.Errorf("the changes are %.200q", got)
	}

	for at := 0; bytes.Contains(file[at:], []byte(`{"key":"picture/`)); {
		at += bytes.Index(file[at:], []byte(`{"key":"picture/`)) + 1000
		file[at]++
	}
	if err := os.WriteFile(path, file, 0o600); err != nil {
		t.Fatal(err)
	}
	if saved, _, err := persist.Salvage(path); err != nil || saved.Model.FloorPlan != nil || saved.Model.Behaviour() != p.Model.Behaviour() {
		t.Errorf("with its pictures damaged: %v", err)
	}
}
