package canvas

import (
	"os"
	"testing"

	"sluice/engine/model"
)

func FuzzPaste(f *testing.F) {
	f.Add(ward)
	f.Add(`{"nodes":[{"id":"queue","kind":"queue","x":1e3,"y":0}],"links":[{"from":"queue","to":"exit"}],"notes":[{"text":"a","x":0,"y":0}]}`)
	for _, sample := range []string{"format2.json", "format2-blocks/oven.json"} {
		text, err := os.ReadFile("../persist/testdata/" + sample)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(string(text))
	}
	f.Fuzz(func(t *testing.T, text string) {
		d := line()
		before := d.Model()
		if d.Paste(text) != nil {
			wantEqual(t, "the model after a refusal", d.Model(), before)
			return
		}
		saved, err := d.Model().Encode()
		if err == nil {
			_, err = model.Decode(saved)
		}
		if err != nil {
			t.Errorf("the model can no longer be saved and opened: %v", err)
		}
	})
}
