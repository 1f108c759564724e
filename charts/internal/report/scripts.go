package report

import (
	"cmp"
	"crypto/sha512"
	"encoding/base64"
	"html/template"
	"io/fs"
	"strings"
)

// scripts is all the code that a report may run. A build without ECharts has only the player.
type scripts struct {
	ECharts, Own, Player template.JS
	Notices              string
}

func scriptsIn(folder fs.FS, animated bool) (s scripts) {
	if animated {
		s.Player = template.JS(read(folder, "animation.js"))
	}
	if s.ECharts = template.JS(read(folder, "echarts/echarts.min.js")); s.ECharts == "" {
		return s
	}
	s.Own = template.JS(read(folder, "report.js"))
	for _, name := range []string{"NOTICE", "LICENSE", "LICENSE-zrender", "LICENSE-d3"} {
		s.Notices = strings.TrimSpace(s.Notices + "\n\n" + read(folder, "echarts/"+name))
	}
	return s
}

// Policy allows these scripts, and nothing from outside the page.
func (s scripts) Policy() string {
	var digests []string
	for _, script := range []template.JS{s.ECharts, s.Own, s.Player} {
		if script != "" {
			digests = append(digests, digest(string(script)))
		}
	}
	allowed := cmp.Or(strings.Join(digests, " "), "'none'")
	return "default-src 'none'; script-src " + allowed + "; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'"
}

// digest names a script in a policy.
func digest(script string) string {
	sum := sha512.Sum384([]byte(script))
	return "'sha384-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}

// read gives nothing for a file that is absent. It ends lines as a browser does
// before it checks a digest, however the file was checked out.
func read(folder fs.FS, name string) string {
	content, _ := fs.ReadFile(folder, name)
	return strings.ReplaceAll(string(content), "\r\n", "\n")
}
