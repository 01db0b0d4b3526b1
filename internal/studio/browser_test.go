package studio

import (
	"slices"
	"testing"
)

func TestBrowsersAreSoughtWhereEachSystemInstallsThem(t *testing.T) {
	env := map[string]string{"HOME": "/Users/a", "ProgramFiles(x86)": `D:\Programs`, "LocalAppData": `C:\Users\a\AppData\Local`}
	for path, system := range map[string]string{
		"/Applications/Google Chrome.app/Contents/MacOS/Google Chrome":  "darwin",
		"/Users/a/Applications/Chromium.app/Contents/MacOS/Chromium":    "darwin",
		`C:\Users\a\AppData\Local\Google\Chrome\Application\chrome.exe`: "windows",
		`D:\Programs\Microsoft\Edge\Application\msedge.exe`:             "windows",
	} {
		if found := browsers(system, func(name string) string { return env[name] }); !slices.Contains(found, path) {
			t.Errorf("on %s, %s is not among %q", system, path, found)
		}
	}
}
