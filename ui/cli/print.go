package cli

import (
	"fmt"
	"io"
	"strings"

	"github.com/rivo/uniseg"

	"sluice/charts"
)

// printSection prints a section's sentences and tables.
func printSection(w io.Writer, s charts.Section) {
	for _, sentence := range append([]string{s.Lead}, s.Notes...) {
		if sentence != "" {
			fmt.Fprintln(w, printable(sentence))
		}
	}
	for _, t := range s.Tables {
		printTable(w, t)
	}
}

// printTable prints an empty line and a table: names to the left, figures to
// the right.
func printTable(w io.Writer, t charts.Table) {
	rows := t.Rows
	if len(t.Header) > 0 {
		rows = append([][]string{t.Header}, rows...)
	}
	fmt.Fprintln(w)
	if t.Title != "" {
		fmt.Fprintln(w, printable(t.Title))
	}
	widths := map[int]int{}
	for _, row := range rows {
		for i, text := range row {
			widths[i] = max(widths[i], uniseg.StringWidth(oneLine(text)))
		}
	}
	for _, row := range rows {
		var line strings.Builder
		for i, text := range row {
			text = oneLine(text)
			padding := strings.Repeat(" ", widths[i]-uniseg.StringWidth(text))
			if i == 0 {
				line.WriteString("  " + text + padding)
			} else {
				line.WriteString("  " + padding + text)
			}
		}
		fmt.Fprintln(w, strings.TrimRight(line.String(), " "))
	}
	if t.Note != "" {
		fmt.Fprintln(w, "  "+printable(t.Note))
	}
}

func oneLine(text string) string { return strings.ReplaceAll(printable(text), "\n", " ") }
