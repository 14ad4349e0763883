// Runs on every page.

function addCopyButton(block: Element): void {
  const text = block.textContent
  const button = Object.assign(document.createElement('button'), { textContent: 'Copy' })
  const refusal = Object.assign(document.createElement('p'), { className: 'note', role: 'alert' })
  refusal.textContent = 'The browser refused to copy. The text is selected: copy it yourself.'
  button.ariaLabel = text.includes('\n') ? 'Copy the code' : `Copy ${text}`

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text)
      button.textContent = 'Copied'
    } catch {
      getSelection()?.selectAllChildren(block.querySelector('code') ?? block)
      block.after(refusal)
    }
  }
  button.addEventListener('click', () => void copy())
  button.addEventListener('blur', () => (button.textContent = 'Copy'))
  block.append(button)
}

document.querySelectorAll('.code').forEach(addCopyButton)

// The search travels in the address to a mod's page, and from there back to the catalogue.
for (const link of document.querySelectorAll<HTMLAnchorElement>('a[data-keeps-search]'))
  link.search = location.search
