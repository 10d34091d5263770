package gitlabtest

// Routes lists the built-in routes, as "GET /projects/:id".
func Routes() []string {
	return convert(builtinRoutes(), func(r route) string { return r.pattern.String() })
}

// RouteMatcher returns a function that names the built-in route of a request with its path values, or gives "".
func RouteMatcher() func(method, escapedPath string) (string, map[string]string) {
	routes := builtinRoutes()
	return func(method, escapedPath string) (string, map[string]string) {
		for _, r := range routes {
			if values, ok := r.match(method, escapedPath); ok {
				return r.pattern.String(), values
			}
		}
		return "", nil
	}
}
