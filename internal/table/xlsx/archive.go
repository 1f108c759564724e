package xlsx

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"maps"
	"path"
	"slices"
	"strings"

	"golang.org/x/net/html/charset"
)

// archive holds the parts of a workbook, under their [partKey].
type archive map[string]*zip.File

func partKey(name string) string {
	return strings.ToLower(path.Join("/", strings.ReplaceAll(name, `\`, "/")))
}

func damaged(err error) error {
	return fmt.Errorf("this is a damaged workbook, or not an xlsx file (%w): get another copy, or open it in a spreadsheet and save it as xlsx", err)
}

// How a zip archive begins, and the older container of Excel's files.
const zipMark, oldMark = "PK\x03\x04", "\xd0\xcf\x11\xe0"

// Is reports whether a file begins as some workbook does, even one that [Open] refuses.
func Is(data []byte) bool {
	return bytes.HasPrefix(data, []byte(zipMark)) || bytes.HasPrefix(data, []byte(oldMark))
}

func unpack(data []byte, mostBytes uint64) (archive, error) {
	if bytes.HasPrefix(data, []byte(oldMark)) {
		return nil, errors.New("this is an old .xls workbook or one with a password: save it as plain xlsx")
	}
	packed, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, damaged(err)
	}
	parts, size := archive{}, uint64(0)
	for _, part := range packed.File {
		if size += min(part.UncompressedSize64, mostBytes+1); size > mostBytes {
			return nil, fmt.Errorf("the workbook unpacks to more than the limit of %d MB", mostBytes>>20)
		}
		parts[partKey(part.Name)] = part
	}
	if !parts.has("_rels/.rels") && !parts.has("xl/workbook.xml") {
		return nil, errors.New("this is a zip archive, or a spreadsheet such as .ods: unpack it, or save it as xlsx")
	}
	return parts, nil
}

// verifyBut checks the parts other than some sheets, which are checked as they are read.
func (a archive) verifyBut(tabs []Tab) error {
	rest := maps.Clone(a)
	for _, tab := range tabs {
		delete(rest, partKey(tab.part))
	}
	for _, key := range slices.Sorted(maps.Keys(rest)) {
		if err := verify(rest[key]); err != nil {
			return fmt.Errorf("%s: %w", rest[key].Name, err)
		}
	}
	return nil
}

// verify reads a part to its end, where its checksum is compared.
func verify(part *zip.File) error {
	r, err := part.Open()
	if err != nil {
		return err
	}
	_, err = io.Copy(io.Discard, r)
	return errors.Join(err, r.Close())
}

func (a archive) has(name string) bool { return a[partKey(name)] != nil }

func (a archive) read(name string, use func(*xml.Decoder) error) error {
	if !a.has(name) {
		return fmt.Errorf("it lacks the part %q", name)
	}
	r, err := a[partKey(name)].Open()
	if err == nil {
		d := xml.NewDecoder(r)
		d.CharsetReader = charset.NewReaderLabel
		err = errors.Join(use(d), r.Close())
	}
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}

func (a archive) decode(name string, into any) error {
	return a.read(name, func(d *xml.Decoder) error { return d.Decode(into) })
}

// walk visits each element of a long part, but for those that visit itself reads.
func (a archive) walk(name string, visit func(*xml.Decoder, xml.StartElement) error) error {
	return a.read(name, func(d *xml.Decoder) error {
		for begun := false; ; {
			token, err := d.Token()
			if element, ok := token.(xml.StartElement); ok {
				begun, err = true, visit(d, element)
			}
			if begun && errors.Is(err, io.EOF) { // inside an element it is a syntax error
				return nil
			} else if err != nil {
				return err
			}
		}
	})
}

// children reads to the end of the open element. Each visit must read its child whole.
func children(d *xml.Decoder, visit func(xml.StartElement) error) error {
	for {
		token, err := d.Token()
		switch element := token.(type) {
		case xml.StartElement:
			err = visit(element)
		case xml.EndElement:
			return nil
		}
		if err != nil {
			return err
		}
	}
}

// content reads the text of the open element, which has no children.
func content(d *xml.Decoder) (string, error) {
	var text []byte
	for {
		token, err := d.Token()
		switch token := token.(type) {
		case xml.CharData:
			text = append(text, token...)
		case xml.StartElement:
			return "", fmt.Errorf("there is a <%s> inside a value", token.Name.Local)
		case xml.EndElement, nil:
			return string(text), err
		}
	}
}

func attribute(element xml.StartElement, name string) string {
	for _, a := range element.Attr {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

// links lead from one part to others.
type links []struct {
	ID     string `xml:"Id,attr"`
	Type   string `xml:"Type,attr"`
	Target string `xml:"Target,attr"`
}

// links gives those of a part or, with no name, of the whole file.
func (a archive) links(from string) (links, error) {
	folder, name := path.Split(from)
	var list struct {
		Links links `xml:"Relationship"`
	}
	err := a.decode(folder+"_rels/"+name+".rels", &list)
	for i, link := range list.Links {
		if !strings.HasPrefix(link.Target, "/") {
			list.Links[i].Target = folder + link.Target
		}
	}
	return list.Links, err
}

func (ls links) ofType(linkType string) string {
	for _, link := range ls {
		if path.Base(link.Type) == linkType {
			return link.Target
		}
	}
	return ""
}

func (ls links) withID(id string) string {
	for _, link := range ls {
		if link.ID == id {
			return link.Target
		}
	}
	return ""
}
