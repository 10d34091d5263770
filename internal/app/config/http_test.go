package config

import (
	"fmt"
	"strings"
	"testing"
)

func TestHTTPSettings(t *testing.T) {
	for setting, want := range map[string]string{
		"=8080": "127.0.0.1:8080", "=:8080": "127.0.0.1:8080", "=0.0.0.0:80": "0.0.0.0:80", "=[::]:80": "[::]:80",
		"=localhost": "give a port", "=70000": "give a port", "=http://localhost:80": "give a port",
		"_ALLOWED_HOSTS=A.test:8443, b.test.": "[a.test b.test]",
		"_ALLOWED_HOSTS=*":                    "whole host names", "_ALLOWED_HOSTS=https://a.test": "whole host names",
		"_ALLOWED_ORIGINS=https://A.test:443/,http://localhost:6274": "[https://a.test http://localhost:6274]",
		"_ALLOWED_ORIGINS=a.test":                                    "whole origins", "_ALLOWED_ORIGINS=https://a.test/chat": "whole origins",
		"_ALLOWED_ORIGINS=https://*.test": "whole origins", "_RATE_LIMIT=-1": "whole number",
	} {
		name, text, _ := strings.Cut("GITLAB_MCP_HTTP"+setting, "=")
		c, err := Load(nil, func(asked string) string { return map[string]string{name: text}[asked] })
		got := fmt.Sprint(err)
		if err == nil {
			got = fmt.Sprint(c.HTTP)
		}
		if !strings.Contains(got, want) {
			t.Errorf("%s=%s: got %s, want %s", name, text, got, want)
		}
	}
}
