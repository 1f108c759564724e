package table

import (
	"io"
	"slices"
	"strconv"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/phrase"
)

// WriteResults writes every figure, summarised and for each replication. CSV
// has a row for each figure; xlsx has a summary, a sheet with a row for each
// replication, the causes of waiting, the settings, and the replications again as
// the window shows them. Both carry the warnings.
// In xlsx the sheets of any studies follow.
func WriteResults(w io.Writer, format Format, m *model.Model, r *result.Result, studies ...Study) error {
	figures := listFigures(m, r)
	if format != CSV {
		r = byLabels(m, r)
	}
	if format != XLSX {
		return summaryPage(figures, r).writeCSV(w, format)
	}
	pages := []page{
		shownSummaryPage(figures, r), replicationsPage(figures, r.Replications), causesPage(m, r), runPage(m, r),
		shownReplicationsPage(figures, r.Replications),
	}
	for _, s := range studies {
		pages = append(pages, s.pages...)
	}
	return writeXLSX(w, pages...)
}

// summaryPage follows each mean with the values of the replications.
func summaryPage(figures []namedFigure, r *result.Result) page {
	header := slices.Concat(figureHeader, []string{"mean", "half_width"})
	for i := range r.Replications {
		header = append(header, "replication_"+strconv.Itoa(i+1))
	}
	return page{name: "Summary", header: header, rows: func(yield func([]cell) bool) {
		for _, f := range figures {
			if !yield(slices.Concat(f.names(), numbers(f.Mean, f.HalfWidth), numbers(f.Values...))) {
				return
			}
		}
		for _, warning := range r.Warnings {
			if !yield(texts("warning", warning)) {
				return
			}
		}
	}}
}

func replicationsPage(figures []namedFigure, replications int) page {
	header := []string{"replication"}
	for _, f := range figures {
		header = append(header, f.path)
	}
	return page{name: "Replications", header: header, keys: 1, rows: func(yield func([]cell) bool) {
		for i := range replications {
			row := numbers(i + 1)
			for _, f := range figures {
				row = append(row, numbers(f.Values[i])...)
			}
			if !yield(row) {
				return
			}
		}
	}}
}

func causesPage(m *model.Model, r *result.Result) page {
	var rows [][]cell
	for _, c := range r.Causes {
		rows = append(rows, slices.Concat(texts(c.ID, phrase.CauseName(m.NameOf(c.ID), c)), numbers(c.Waiting, c.Share)))
	}
	return newPage("Causes of waiting", []string{"id", "name", "average waiting", "share of all waiting"}, rows)
}

func runPage(m *model.Model, r *result.Result) page {
	length := texts("until the arrivals run out")
	if m.Run.Length != nil {
		length = numbers(*m.Run.Length)
	}
	rows := [][]cell{
		texts("Model", m.Name),
		texts("Finding", phrase.Headline(m, r)),
		texts("Time unit", string(r.TimeUnit)),
		append(texts("Warm-up"), numbers(m.Run.Warmup)...),
		append(texts("Length"), length...),
		append(texts("Replications"), numbers(r.Replications)...),
		texts("Seed", strconv.FormatUint(r.Seed, 10)), // as text: a spreadsheet keeps only 15 digits
		texts("half_width", "Half the width of the 95% interval of the mean"),
	}
	if exits := phrase.Exits(m.Run); exits != "" {
		rows = append(rows, texts("Ends sooner", "once "+exits))
	}
	return newPage("Run", []string{"setting", "value"}, rows)
}
