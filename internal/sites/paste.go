package sites

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"sluice/engine/model"
	"sluice/internal/limit"
	"sluice/internal/notation"
	"sluice/internal/phrase"
	"sluice/internal/table"
)

// Cells is the distances as a spreadsheet takes them.
func Cells(m *model.Model) string {
	rows := [][]string{{"From", "To", "Length"}}
	for _, d := range m.Distances {
		rows = append(rows, []string{d.From, d.To, phrase.Exact(d.Length)})
	}
	return table.ForClipboard(rows)
}

// Paste reads a list of distances, or a matrix. They replace all those among the
// sites that they name. After an error the model may be half changed.
func Paste(m *model.Model, cells string) error {
	pairs, err := table.ReadPairs(cells, func(cell string) bool {
		_, err := lengthIn(cell)
		return err == nil || table.IsNone(cell)
	})
	if err != nil {
		return err
	}
	spelt, named := map[string]string{}, map[string]bool{}
	for _, site := range m.Sites() {
		spelt[table.NameKey(site)] = site
	}
	site := func(name string) string {
		key := table.NameKey(name)
		if spelt[key] == "" {
			spelt[key] = notation.OneLine(name)
		}
		named[spelt[key]] = true
		return spelt[key]
	}
	var pasted []model.Distance
	given := map[[2]string]float64{}
	for _, p := range pairs {
		from, to := site(p.From), site(p.To)
		if from == to || table.IsNone(p.Value) {
			continue
		}
		length, err := lengthIn(p.Value)
		if earlier, twice := given[[2]string{from, to}]; err == nil && twice && earlier != length {
			err = fmt.Errorf("an earlier row has %s for them; keep one", phrase.Exact(earlier))
		}
		if err != nil {
			return p.Fault(err)
		}
		_, twice := given[[2]string{from, to}]
		if back, has := given[[2]string{to, from}]; !twice && (!has || back != length) {
			pasted = append(pasted, model.Distance{From: from, To: to, Length: length})
		}
		given[[2]string{from, to}] = length
	}
	m.Distances = append(slices.DeleteFunc(m.Distances, func(d model.Distance) bool { return named[d.From] && named[d.To] }), pasted...)
	switch {
	case pasted == nil:
		return errors.New("the table has no distance between two sites")
	case named[model.NextSite]:
		return CheckName(m, model.NextSite, model.NextSite)
	case len(spelt) > limit.Sites || len(m.Distances) > limit.Distances:
		return errTooMany
	}
	return nil
}

// lengthIn lets a length be followed by "m". Any other unit is refused, since nothing would convert it.
func lengthIn(cell string) (float64, error) {
	length, err := phrase.ParseNumber(strings.TrimSpace(strings.TrimSuffix(cell, "m")))
	if err == nil && length < 0 {
		err = errors.New("a distance cannot be negative")
	}
	return length, err
}
