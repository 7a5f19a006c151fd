"""The demo's page in Chromium, which must be on the PATH."""

import shutil
from contextlib import asynccontextmanager

from playwright.async_api import async_playwright

from bot.demo.page import shown

CHROMIUM = shutil.which("chromium-headless-shell") or shutil.which("chromium")  # the first is much lighter
SIZES = {"desktop": {"width": 1100, "height": 900}, "phone": {"width": 390, "height": 844}}


async def settled(page):
    await page.wait_for_selector('.guide[aria-busy="false"]', state="attached")


async def press(page, selector):
    await page.locator(selector).first.click()
    await settled(page)


@asynccontextmanager
async def launched():
    async with async_playwright() as playwright:
        options = ["--disable-gpu", "--disable-software-rasterizer"]
        async with await playwright.chromium.launch(executable_path=CHROMIUM, args=options) as browser:
            yield browser


@asynccontextmanager
async def opened(browser, stage, size="desktop"):
    async with shown(stage) as preview, await browser.new_page(viewport=SIZES[size]) as page:
        await page.goto(preview.url)
        await settled(page)
        yield page


@asynccontextmanager
async def visit(stage, size="desktop"):
    """In a browser of its own."""
    async with launched() as browser, opened(browser, stage, size) as page:
        yield page
