package xlsx

import (
	"strings"

	"github.com/xuri/nfp"
)

// Shows is what a cell's number format makes of its value.
type Shows uint8

// The sorts of format. Under the last three a value is a number of days.
const (
	Plain       Shows = iota // a number as itself, or text
	ClockDigits              // 845 as 08:45
	TimerDigits              // 84500 as 08:45:00
	Clock                    // hours, minutes or seconds, without the whole days
	Elapsed                  // hours, minutes or seconds in all
	Date                     // a date, with or without a time of day
)

func (b *Book) loadStyles(part string) error {
	var styles struct {
		Formats []struct {
			ID   int    `xml:"numFmtId,attr"`
			Code string `xml:"formatCode,attr"`
		} `xml:"numFmts>numFmt"`
		Cells []struct {
			Format int `xml:"numFmtId,attr"`
		} `xml:"cellXfs>xf"`
	}
	if part != "" {
		if err := b.archive.decode(part, &styles); err != nil {
			return err
		}
	}
	custom := map[int]Shows{}
	for _, format := range styles.Formats {
		custom[format.ID] = codeShows(format.Code)
	}
	b.shows = make([]Shows, max(1, len(styles.Cells)))
	for i, style := range styles.Cells {
		shows, isCustom := custom[style.Format]
		if !isCustom {
			shows = builtInShows(style.Format)
		}
		b.shows[i] = shows
	}
	return nil
}

// builtInShows knows the formats that a file names only by number. Those from
// 27 to 36 and 50 to 58 are East Asian, and those from 71 are Thai.
func builtInShows(id int) Shows {
	within := func(first, last int) bool { return first <= id && id <= last }
	switch {
	case id == 46, id == 79:
		return Elapsed
	case within(18, 21), within(32, 33), within(45, 47), within(75, 76), id == 78, id == 80:
		return Clock
	case within(14, 22), within(27, 36), within(50, 58), within(71, 81):
		return Date // some are clocks in some countries, which the value shows
	}
	return Plain
}

// codeShows reads a format such as "[h]:mm".
func codeShows(code string) Shows {
	const longest = 255 // as in a spreadsheet
	parser := nfp.NumberFormatParser()
	shows := Plain
	for _, section := range parser.Parse(code[:min(len(code), 4*longest)]) {
		colons, digits := 0, false
		for _, token := range section.Items {
			switch text := strings.ToLower(token.TValue); token.TType {
			case nfp.TokenTypeElapsedDateTimes:
				shows = max(shows, Elapsed)
			case nfp.TokenTypeDateTimes:
				shows = max(shows, Clock)
				if strings.ContainsAny(text, "dy") || strings.HasPrefix(text, "mmm") {
					shows = Date
				}
			case nfp.TokenTypeZeroPlaceHolder, nfp.TokenTypeHashPlaceHolder:
				if digits = true; colons > 0 {
					shows = max(shows, min(Shows(colons), TimerDigits))
				}
			case nfp.TokenTypeLiteral:
				if digits && (text == ":" || text == "h") {
					colons++
				}
			}
		}
	}
	return shows
}
