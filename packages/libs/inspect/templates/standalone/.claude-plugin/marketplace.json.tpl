{
  "name": "{{name}}",
  "owner": { "name": {{author}} },
  "plugins": [{ "name": "{{name}}", "source": "./" }]
}
