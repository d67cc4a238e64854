<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
{%- for url in site.library.by_url | sort %}
<url><loc>{{ site.url }}{{ url }}</loc></url>
{%- endfor %}
</urlset>
