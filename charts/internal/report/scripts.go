package report

import (
	"crypto/sha512"
	"encoding/base64"
	"html/template"
	"io/fs"
	"strings"
)

// scripts is all the code that a report may run, and the policy that says so.
// A build without ECharts has none.
type scripts struct {
	ECharts, Own template.JS
	Notices      string
	Policy       string
}

func scriptsIn(folder fs.FS) scripts {
	echarts, own := read(folder, "echarts/echarts.min.js"), read(folder, "report.js")
	if echarts == "" {
		return scripts{Policy: policy("'none'")}
	}
	s := scripts{ECharts: template.JS(echarts), Own: template.JS(own), Policy: policy(digest(echarts) + " " + digest(own))}
	for _, name := range []string{"NOTICE", "LICENSE", "LICENSE-zrender", "LICENSE-d3"} {
		s.Notices = strings.TrimSpace(s.Notices + "\n\n" + read(folder, "echarts/"+name))
	}
	return s
}

// policy allows those scripts, and nothing from outside the page.
func policy(allowed string) string {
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
