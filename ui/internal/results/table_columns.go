package results

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"sluice/charts"
	"sluice/ui/internal/look"
)

const (
	usualColumn, usualNames = 150, 225
	mostLines               = 8 // Past that a row is one line, cut short.
)

// columnNeeds is the width that each column of a table must have to cut nothing short.
func columnNeeds(t charts.Table) []float32 {
	byLength := func(a, b string) int { return cmp.Compare(len(a), len(b)) }
	widths := make([]float32, len(t.Header))
	for i, title := range t.Header {
		longest := ""
		for _, row := range t.Rows {
			if i < len(row) && len(row[i]) > len(longest) {
				longest = row[i]
			}
		}
		word := slices.MaxFunc(append(strings.Fields(title), ""), byLength)
		const slack = 1.06 // The longest text may not be the widest.
		widths[i] = gap + max(slack*look.TextWidth(longest, look.TextSize), look.TextWidth(word, look.SmallSize), look.TextWidth(title, look.SmallSize)*0.6)
	}
	return widths
}

// fitColumns divides a width among columns. If it is too little, the widest give way,
// and the rows take so many lines.
func fitColumns(needs []float32, whole float32) (widths []float32, lines int) {
	widths, lines = make([]float32, len(needs)), 1
	most := ceiling(needs, whole)
	var spare, wanted float32 = whole, 0
	usual := func(i int) float32 {
		if i == 0 {
			return max(needs[i], usualNames)
		}
		return max(needs[i], usualColumn)
	}
	for i, need := range needs {
		widths[i] = min(need, most)
		spare, wanted = spare-widths[i], wanted+usual(i)-need
		if need > most && most > 0 {
			const ragged = 1.2 // Lines break at spaces.
			lines = max(lines, int(math.Ceil(float64(ragged*need/most))))
		}
	}
	for i := 0; i < len(needs) && wanted > 0; i++ {
		widths[i] += (usual(i) - needs[i]) * min(1, spare/wanted)
	}
	if lines > mostLines {
		lines = 1
	}
	return widths, lines
}

// ceiling is the width to which columns must be cut for them all to fit.
func ceiling(needs []float32, whole float32) float32 {
	for i, need := range slices.Sorted(slices.Values(needs)) {
		if even := whole / float32(len(needs)-i); need > even {
			return even
		}
		whole -= need
	}
	return math.MaxFloat32
}
