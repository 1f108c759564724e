package report

import (
	"crypto/sha512"
	"encoding/base64"
	"fmt"
	"html/template"
	"io/fs"
	"strings"
)

// A build without ECharts links to the same script, as pinned in package.json.
const (
	echartsAddress = "https://cdn.jsdelivr.net/npm/echarts@5.6.0/dist/echarts.min.js"
	echartsDigest  = "sha384-pPi0zxBAoDu6+JXW/C68UZLvBUUtU+7zonhif43rqj7pxsGyqyqzcian2Rj37Rss"
)

// scripts is all the code that a report may run, and the policy that says so.
type scripts struct {
	ECharts, Own    template.JS // ECharts is empty in a build without it
	Address, Digest string
	Notices         string
	Policy          string
}

func scriptsIn(folder fs.FS) scripts {
	echarts, own := read(folder, "echarts/echarts.min.js"), read(folder, "report.js")
	s := scripts{ECharts: template.JS(echarts), Own: template.JS(own), Address: echartsAddress, Digest: echartsDigest}
	for _, name := range []string{"NOTICE", "LICENSE", "LICENSE-zrender", "LICENSE-d3"} {
		s.Notices = strings.TrimSpace(s.Notices + "\n\n" + read(folder, "echarts/"+name))
	}
	allowed := echartsAddress
	if echarts != "" {
		allowed = "'" + digest(echarts) + "'"
	}
	s.Policy = fmt.Sprintf("default-src 'none'; script-src %s '%s'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'",
		allowed, digest(own))
	return s
}

func digest(script string) string {
	sum := sha512.Sum384([]byte(script))
	return "sha384-" + base64.StdEncoding.EncodeToString(sum[:])
}

// read gives nothing for a file that is absent. It ends lines as a browser does
// before it checks a digest, however the file was checked out.
func read(folder fs.FS, name string) string {
	content, _ := fs.ReadFile(folder, name)
	return strings.ReplaceAll(string(content), "\r\n", "\n")
}
