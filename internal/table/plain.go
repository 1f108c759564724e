package table

import "sluice/engine/result"

// Page is a sheet of a study that another package lays out.
type Page struct {
	Name   string
	Header []string
	Rows   []Row
}

// Row is some texts, and then some numbers.
type Row struct {
	Texts   []string
	Numbers []result.Number
}

// NewStudy makes a study of at least one page.
func NewStudy(pages ...Page) (s Study) {
	for _, p := range pages {
		rows := make([][]cell, len(p.Rows))
		for i, r := range p.Rows {
			rows[i] = append(texts(r.Texts...), numbers(r.Numbers...)...)
		}
		s.pages = append(s.pages, newPage(p.Name, p.Header, rows))
	}
	return s
}
