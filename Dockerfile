# The HTTP mode, as a user without privileges. See docs/http.md.
FROM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG VERSION=dev
RUN make build

FROM scratch
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /src/bin/gitlab-mcp /gitlab-mcp
USER 65532:65532
EXPOSE 8080
ENTRYPOINT ["/gitlab-mcp"]
CMD ["--http", "0.0.0.0:8080"]
