package assets

import (
	"bytes"
	"image/png"
	"slices"
	"testing"

	"sluice/engine/result"
	"sluice/engine/study"
)

func TestExamplesAreListedAndSound(t *testing.T) {
	examples := Examples()
	if all, err := files.ReadDir("examples"); err != nil || len(all) != len(examples) {
		t.Errorf("%d files but %d examples: %v", len(all), len(examples), err)
	}
	for _, e := range examples {
		// Urgent care is overloaded by design: that is what it shows.
		want := map[string][]string{"urgent-care": {"trauma_queue", "cubicle_queue"}}[e.ID]
		var got []string
		problems := e.Model().Check()
		for _, p := range problems.Warnings() {
			got = append(got, p.Nodes[0])
		}
		if problems.Err() != nil || !slices.Equal(got, want) || e.Title == "" || e.Sentence == "" || e.Field == "" || e.Teaches == "" {
			t.Errorf("%+v: %v", e, problems)
		}
	}
}

func run(t testing.TB, id string, changes ...string) *result.Result {
	t.Helper()
	m := Example{ID: id}.Model()
	for change := range slices.Chunk(changes, 2) {
		if err := m.Set(change[0], change[1]); err != nil {
			t.Fatal(err)
		}
	}
	r, err := study.Run(t.Context(), m, study.Options{Workers: 1})
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestEachExamplesTypesFareDifferently(t *testing.T) {
	for _, e := range Examples() {
		types := e.Model().Types
		if len(types) < 2 {
			continue
		}
		r := run(t, e.ID)
		for i, one := range types[1:] {
			a, b := r.Types[types[i].ID].Get(result.TimeInSystem), r.Types[one.ID].Get(result.TimeInSystem)
			if max(a.Mean-b.Mean, b.Mean-a.Mean) <= a.HalfWidth+b.HalfWidth {
				t.Errorf("%s: %s and %s take %v and %v, which chance could explain", e.ID, types[i].ID, one.ID, a.Mean, b.Mean)
			}
		}
	}
}

func TestExamplesShowWhatTheySay(t *testing.T) {
	type ranges map[string][2]float64
	for _, c := range []struct {
		id, bottleneck string
		changes        []string
		figures        ranges
	}{
		{"bank", "tellers", nil, ranges{"system.lost": {1, 15}, "nodes.line.wait": {3, 6}}},
		{"bank", "", []string{"tellers.capacity", "4"}, ranges{"nodes.line.wait": {0, 1}}},
		{"clinic", "xray", nil, ranges{"nodes.triage.blocked": {0.1, 0.35}, "nodes.waiting_room.wait": {10, 40}}},
		{"production-line", "welding", nil, ranges{"nodes.cutting.blocked": {0.05, 0.3}, "nodes.rework.entered": {8, 13}}},
		{"car-park", "", nil, ranges{"nodes.spaces.overflowed": {10, 45}, "nodes.spaces.population_max": {40, 40}}},
		{"border-crossing", "secondary", nil, ranges{"nodes.lane_1.utilization": {0.6, 0.75}, "nodes.lane_3.utilization": {0.6, 0.75}}},
		{"call-centre", "agents", nil, ranges{"nodes.on_hold.reneged": {20, 70}, "nodes.on_hold.within_target": {0.7, 0.85}}},
		{"machine-shop", "operator", nil, ranges{"nodes.lathe.down": {0.01, 0.1}, "types.urgent.wait": {0, 12}, "types.standard.wait": {20, 80}}},
		{"urgent-care", "", []string{"run.replications", "400"}, ranges{
			"system.created": {227, 231}, "system.exited": {164, 168}, "nodes.cubicle_queue.present_at_end": {29, 36},
		}},
		{"door-to-doctor", "", nil, ranges{"measures.door_to_doctor.within_target": {0.2, 0.35}}},
		{"job-shop", "mill", nil, ranges{"nodes.mill.utilization": {0.77, 0.83}, "nodes.saw.utilization": {0.61, 0.66}}},
		{"depot", "pallets", nil, ranges{"system.cost": {157.5, 158.5}, "resources.pallets.filled_at_once": {0.7, 0.85}}},
		{"assembly-line", "kiln", nil, ranges{"nodes.kiln.set_size": {24, 24}, "nodes.pallets.set_size": {8, 8}, "nodes.sockets.wait": {360, 540}}},
		{"airport-shuttle", "", nil, ranges{"nodes.boarding.set_size": {16, 18}, "nodes.shelter.within_target": {0.8, 0.95}}},
		{"emergency-department", "xray", nil, ranges{"nodes.images.wait": {5, 15}, "nodes.results.wait": {10, 25}}},
		{"contact-centre", "", nil, ranges{"nodes.english_line.within_target": {0.65, 0.8}, "resources.bilingual_team.utilization": {0.7, 0.8}}},
		{"bottling-line", "filler", nil, ranges{"nodes.filler.changeover": {0.15, 0.22}, "nodes.filler.awaiting_repair": {0.001, 0.015}}},
		{"warehouse", "forklifts", nil, ranges{"resources.forklifts.travelling": {0.18, 0.24}}},
		{"bicycle-plant", "curing_oven", nil, ranges{"nodes.lacquer_1.blocked": {0.1, 0.4}, "nodes.finished_wheels.wait": {80, 140}}},
	} {
		r := run(t, c.id, c.changes...)
		if c.bottleneck != "" && r.Bottleneck != c.bottleneck {
			t.Errorf("%s: the bottleneck is %q, want %q", c.id, r.Bottleneck, c.bottleneck)
		}
		for path, want := range c.figures {
			if f, _ := r.Find(path); !(want[0] <= float64(f.Mean) && float64(f.Mean) <= want[1]) {
				t.Errorf("%s: %s is %v, want %v to %v", c.id, path, f.Mean, want[0], want[1])
			}
		}
	}
}

func TestTheAppIconIs512PixelsSquare(t *testing.T) {
	if size, err := png.DecodeConfig(bytes.NewReader(AppIcon)); err != nil || size.Width != 512 || size.Height != 512 {
		t.Errorf("the app icon is %v: %v", size, err)
	}
}
