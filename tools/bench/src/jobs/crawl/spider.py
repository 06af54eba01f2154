"""Usage: spider.py OUTPUT SEED...  Writes each page's title, text and links as JSON Lines."""

import sys
from urllib.parse import urldefrag, urljoin

import scrapy
from scrapy.crawler import CrawlerProcess

output, *seeds = sys.argv[1:]
site = urljoin(seeds[0], "/")


class Pages(scrapy.Spider):
    name = "pages"

    async def start(self):
        for seed in seeds:
            yield scrapy.Request(seed)

    def parse(self, response):
        if not isinstance(response, scrapy.http.HtmlResponse):
            return
        hrefs = dict.fromkeys(urldefrag(href).url for href in response.xpath("//a/@href").getall())
        links = [response.urljoin(href) for href in hrefs]
        text = response.xpath("//body//text()[not(parent::script or parent::style)]").getall()
        yield {
            "url": response.url,
            "title": response.xpath("//title/text()").get(),
            "text": " ".join(text),
            "links": links,
        }
        for link in links:
            if link.startswith(site):
                yield scrapy.Request(link)


process = CrawlerProcess(
    {
        "FEEDS": {output: {"format": "jsonlines", "overwrite": True}},
        "ROBOTSTXT_OBEY": True,
        "COOKIES_ENABLED": False,
        "TELNETCONSOLE_ENABLED": False,
        "LOG_LEVEL": "ERROR",
    }
)
process.crawl(Pages)
process.start()
