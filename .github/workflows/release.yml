name: Release

# `npm version minor && git push --follow-tags` makes a release.
on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  check:
    uses: ./.github/workflows/ci.yml

  release:
    needs: check
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22

      - name: Check that the tag is the version
        run: |
          version=$(node -p 'require("./package.json").version')
          if [ "$GITHUB_REF_NAME" != "v$version" ]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but package.json says $version."
            exit 1
          fi

      - name: Package
        run: |
          releases="$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/releases"
          npm run package -- \
            --base-url "$releases/download/$GITHUB_REF_NAME" \
            --manifest-url "$releases/latest/download/system.json"

      - name: Attach the files to the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          files=(release/channeling.zip release/system.json)
          if gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1; then
            gh release upload "$GITHUB_REF_NAME" "${files[@]}" --clobber
          else
            # A version such as 1.0.0-beta.1 must not become the "latest" that installed copies update to.
            prerelease=false
            if [[ "$GITHUB_REF_NAME" == *-* ]]; then prerelease=true; fi
            gh release create "$GITHUB_REF_NAME" "${files[@]}" --verify-tag --generate-notes --prerelease="$prerelease"
          fi
