// Package xlsx streams the stored values out of a workbook, each with the sort
// of number format that it has.
//
// Excelize, which writes our workbooks, will not do for this: its stream of rows
// ends in silence at broken XML or a wrong checksum, and has no formats.
package xlsx

import (
	"cmp"
	"encoding/xml"
	"errors"
	"path"
	"strings"
)

// Book is an open workbook. It never changes.
type Book struct {
	Tabs     []Tab
	From1904 bool // its dates count from 1904, and not from 1900

	archive      archive
	texts        []string // to which cells refer by number
	shows        []Shows  // by style
	recalculates bool     // it asks to be calculated when opened
}

// Tab is a sheet of a workbook.
type Tab struct {
	Name   string
	Hidden bool

	part string
}

// Open reads all but the sheets. It refuses a workbook that unpacks to more than
// so many bytes.
func Open(data []byte, mostBytes uint64) (*Book, error) {
	parts, err := unpack(data, mostBytes)
	if err != nil {
		return nil, err
	}
	b := &Book{archive: parts}
	if err := b.load(); err != nil {
		return nil, damaged(err)
	}
	if err := parts.verifyBut(b.Tabs); err != nil {
		return nil, damaged(err)
	}
	return b, nil
}

func (b *Book) load() error {
	root, err := b.archive.links("")
	if err != nil {
		return err
	}
	main := cmp.Or(root.ofType("officeDocument"), "xl/workbook.xml")
	links, err := b.archive.links(main)
	if err != nil {
		return err
	}
	// Some programs write these two parts without a link to them.
	find := func(linkType string) string {
		if usual := path.Join(path.Dir(main), linkType+".xml"); b.archive.has(usual) {
			return cmp.Or(links.ofType(linkType), usual)
		}
		return links.ofType(linkType)
	}
	return cmp.Or(b.loadTabs(main, links), b.loadStyles(find("styles")), b.loadTexts(find("sharedStrings")))
}

func (b *Book) loadTabs(part string, links links) error {
	var workbook struct {
		Properties struct {
			From1904 string `xml:"date1904,attr"`
		} `xml:"workbookPr"`
		Calculation struct {
			OnLoad string `xml:"fullCalcOnLoad,attr"`
		} `xml:"calcPr"`
		Sheets []struct {
			Name  string `xml:"name,attr"`
			State string `xml:"state,attr"`
			Link  string `xml:"id,attr"`
		} `xml:"sheets>sheet"`
	}
	if err := b.archive.decode(part, &workbook); err != nil {
		return err
	}
	b.From1904, b.recalculates = isTrue(workbook.Properties.From1904), isTrue(workbook.Calculation.OnLoad)
	for _, s := range workbook.Sheets {
		b.Tabs = append(b.Tabs, Tab{s.Name, s.State == "hidden" || s.State == "veryHidden", links.withID(s.Link)})
	}
	if b.Tabs == nil {
		return errors.New("it has no sheets")
	}
	return nil
}

func isTrue(attribute string) bool { return attribute == "1" || strings.EqualFold(attribute, "true") }

func (b *Book) loadTexts(part string) error {
	if part == "" {
		return nil
	}
	return b.archive.walk(part, func(d *xml.Decoder, element xml.StartElement) error {
		if element.Name.Local != "si" {
			return nil
		}
		text, err := readText(d)
		b.texts = append(b.texts, text)
		return err
	})
}

// readText reads to the end of the open element, and joins the runs of text in
// it, less the guides to their pronunciation.
func readText(d *xml.Decoder) (string, error) {
	var text strings.Builder
	err := children(d, func(element xml.StartElement) (err error) {
		run := ""
		switch element.Name.Local {
		case "t":
			run, err = content(d)
		case "r":
			run, err = readText(d)
		default:
			err = d.Skip()
		}
		text.WriteString(run)
		return err
	})
	return strings.ReplaceAll(text.String(), "_x000D_", ""), err // an escaped carriage return
}
