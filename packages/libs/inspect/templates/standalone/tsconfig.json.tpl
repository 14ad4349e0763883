{
  "compilerOptions": {
    "target": "es2024",
    "lib": ["esnext"],
    "module": "nodenext",
    "types": [],
    "typeRoots": [".claude-plugin/types"],
    "customConditions": ["modyard-source"],
    "resolveJsonModule": true,
    "strict": true,
    "noEmit": true,
    "skipLibCheck": true,
    "jsx": "react",
    "jsxFactory": "h",
    "jsxFragmentFactory": "Fragment"
  },
  // The build has Claude Code write its own types there.
  "include": ["src", ".claude-plugin/types/*/index.d.ts"]
}
